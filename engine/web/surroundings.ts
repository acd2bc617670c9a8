import { plainText } from '../../shared/passage';
import { terms } from '../text/terms';
import { sameHost } from './address';
import { breadthFirst, crawl } from './crawler';
import type { Fetcher } from './fetcher';
import type { Page } from './page';
import { openPage } from './reader';
import { isHousekeeping, isTrap } from './traps';
import { contentPassages } from './walls';

/** A page with fewer terms than this says too little to be filed by. */
const TOO_FEW_TERMS = 80;
const TERMS_WANTED = 400;
/** Characters that surely hold the terms wanted. */
const AMPLE = 20 * TERMS_WANTED;
const MOST_FRAMES = 4;
const MOST_NEARBY_PAGES = 6;

/** What fills out a page that has too little text of its own. */
export interface Surroundings {
  frames: Page[];
  /** Text from the pages that it links to. */
  nearby: string;
}

interface Fetching {
  fetcher: Fetcher;
  signal?: AbortSignal;
}

const countTerms = (pages: Page[]): number =>
  terms(plainText(pages.flatMap(contentPassages)).slice(0, AMPLE)).length;

/** A frame from another site is usually an advertisement or a player, unless the page is only frames. */
async function framesOf(page: Page, { fetcher, signal }: Fetching): Promise<Page[]> {
  const pages = [page];
  const seen = new Set([page.url]);
  for (const { links } of pages) {
    for (const { url, element } of links) {
      const isPart =
        element.name === 'frame' || (element.name === 'iframe' && sameHost(url, page.url));
      if (!isPart || seen.has(url) || seen.size > MOST_FRAMES) continue;
      seen.add(url);
      const opened = await openPage(fetcher, url, { signal });
      if (opened.ok) pages.push(opened.page);
    }
  }
  return pages.slice(1);
}

async function nearbyText(pages: Page[], wanted: number, fetching: Fetching): Promise<string> {
  const here = pages[0]!.url;
  const inScope = (url: string): boolean =>
    sameHost(url, here) && !pages.some((page) => page.url === url) && !isHousekeeping(url);
  const folder = new URL('.', here).href;
  const rank = (url: string): number =>
    2 * Number(url.startsWith(folder)) + Number(/about/i.test(url));
  const linked = pages.flatMap(({ links, meta }) =>
    meta.nofollow ? [] : links.map(({ url }) => url),
  );
  const frontier = breadthFirst(
    [...new Set(linked)]
      .filter((url) => inScope(url) && !isTrap(url))
      .sort((a, b) => rank(b) - rank(a)),
  );

  const gathered = new Set<string>();
  const options = { ...fetching, frontier, inScope, budget: MOST_NEARBY_PAGES, concurrency: 1 };
  for await (const visit of crawl(options)) {
    for (const passage of visit.ok ? contentPassages(visit.page) : []) {
      const text = passage.text.slice(0, AMPLE);
      if (gathered.has(text)) continue;
      gathered.add(text);
      wanted -= terms(text).length;
      if (wanted <= 0) return [...gathered].join(' ');
    }
  }
  return [...gathered].join(' ');
}

/** Fetches a thin page's frames and, if those are not enough and `followLinks` is set, its links. */
export async function surroundingsOf(
  page: Page,
  { followLinks, ...fetching }: Fetching & { followLinks: boolean },
): Promise<Surroundings> {
  if (countTerms([page]) >= TOO_FEW_TERMS) return { frames: [], nearby: '' };
  const frames = await framesOf(page, fetching);
  const found = countTerms([page, ...frames]);
  if (!followLinks || found >= TOO_FEW_TERMS) return { frames, nearby: '' };
  return { frames, nearby: await nearbyText([page, ...frames], TERMS_WANTED - found, fetching) };
}
