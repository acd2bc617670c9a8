import { plural } from '../../shared/plural';
import { sameHost, slugOf } from '../web/address';
import { crawl } from '../web/crawler';
import { domainOf } from '../web/domain';
import type { Fetcher } from '../web/fetcher';
import { shareFoundIn } from '../web/likeness';
import type { Page } from '../web/page';
import { openPage } from '../web/reader';
import { sitemapAddresses } from '../web/sitemap-file';
import { LikeliestFirst } from './frontier';
import type { Lost } from './lost';
import type { Pool } from './pool';

const MOST_ANCESTORS = 3;
const MOST_CLUES = 5;
const SAME_TEXT = 0.85;

/** A site is asked for more pages the more of its links are lost. */
export const defaultBudget = (lost: number): number => Math.min(100 + 50 * lost, 3000);

/** The folders above an address, which often list what they hold, and the address as it may have been meant. */
function nearAddresses(url: string, home: string): string[] {
  const { pathname, search } = new URL(url);
  const steps = pathname.split('/').filter(Boolean);
  const above = steps
    .map((_, at) => `/${steps.slice(0, at).join('/')}/`)
    .slice(1)
    .slice(-MOST_ANCESTORS);
  const respelled = [
    pathname + search,
    pathname,
    pathname.toLowerCase(),
    pathname.replace(/(\/index)?\.\w{2,5}$|[).,]+$/, ''),
  ];
  return [...new Set([...respelled, ...above.reverse()])].map(
    (path) => new URL(home).origin + path,
  );
}

const isPlainly = (page: Page, { text, titles }: Lost): boolean =>
  titles.includes(page.title) &&
  shareFoundIn(text, page.text) >= SAME_TEXT &&
  shareFoundIn(page.text, text) >= SAME_TEXT;

interface SiteSearch {
  fetcher: Fetcher;
  budget: number;
  signal: AbortSignal;
  /** Awaited after each page. */
  onPage: () => unknown;
}

/** Fills the pool from one site's sitemap and links. Returns a sentence on how it went. */
export async function searchSite(
  losts: Lost[],
  pool: Pool,
  { fetcher, budget, signal, onPage }: SiteSearch,
): Promise<string> {
  const { origin, host } = new URL(losts[0]!.url);
  const front = await openPage(fetcher, `${origin}/`, { signal });
  if (
    !front.ok &&
    !['status', 'robots', 'unreadable', 'too-large', 'redirects'].includes(front.kind)
  )
    return `${host} could not be searched: ${front.reason}.`;
  // A site that changed its name often redirects its home page alone.
  const hasMoved =
    front.ok &&
    (front.redirects[0]?.permanent === true || domainOf(front.url) === domainOf(origin));
  const homes = hasMoved && !sameHost(front.url, origin) ? [front.url, origin] : [origin];
  const inScope = (url: string): boolean =>
    homes.some((home) => sameHost(url, home)) && !pool.isLost(url);

  const frontier = new LikeliestFirst();
  const learn = (): void => {
    for (const { backlinks } of losts)
      for (const { text } of backlinks.slice(0, MOST_CLUES)) frontier.learn(text);
  };
  for (const { titles, url } of losts)
    for (const name of [...titles, slugOf(url)]) frontier.learn(name);
  learn();
  const listed = new Set((await sitemapAddresses(fetcher, homes[0]!, signal)).filter(inScope));
  for (const url of listed) frontier.offer({ url });
  const seeds = [`${origin}/`, ...losts.flatMap(({ url }) => nearAddresses(url, homes[0]!))].filter(
    inScope,
  );

  const sought = new Set(losts);
  let count = 0;
  let refusal = '';
  for await (const visit of crawl({
    fetcher,
    seeds: [...new Set(seeds)].slice(0, Math.ceil(budget / 4)),
    frontier,
    inScope,
    budget,
    signal,
  })) {
    count++;
    await onPage();
    if (!visit.ok) refusal = visit.reason;
    if (
      !visit.ok ||
      !inScope(visit.url) ||
      !pool.add(visit.page, listed.has(visit.requested) ? 'sitemap' : 'crawl')
    )
      continue;
    learn();
    for (const lost of sought) if (isPlainly(visit.page, lost)) sought.delete(lost);
    if (sought.size === 0) break;
  }
  if (pool.pages.length === 0)
    return `${host} could not be searched: ${refusal || 'it has no pages to read'}.`;
  return `Looked at ${plural(pool.pages.length, 'page')} of ${host}${count >= budget ? ', which has more' : ''}.`;
}
