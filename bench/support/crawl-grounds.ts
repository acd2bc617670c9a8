import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { escapeUTF8 } from 'entities';
import { Explorer } from '../../engine/discover/explorer';
import type { Guide } from '../../engine/discover/guide';
import { Fetcher } from '../../engine/web/fetcher';
import type { Failure, Reply } from '../../engine/web/outcome';
import { Groups } from '../../shared/groups';
import { readManual } from './manuals';

const ORIGIN = 'http://ground.test/';
const SMALLEST_CHAPTER = 12;
const BUDGET = 50;

/** A closed set of pages by path, with the pages that belong to each of its subjects. */
export interface Ground {
  pages: Map<string, string>;
  subjects: Groups<string, string>;
}

/** One crawl: from some of a subject's pages, to find the others. */
export interface Trial {
  ground: Ground;
  subject: string;
  seeds: string[];
  wanted: Set<string>;
  budget: number;
}

interface Article {
  id: number;
  title: string;
  text: string;
  links: number[];
  subjects: string[];
}

/** From gzipped JSON lines of `Article`. Addresses say nothing, and links are a bare list of titles. */
export function encyclopedia(path: string): Ground {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split('\n');
  const articles = lines.map((line) => JSON.parse(line) as Article);
  const titles = new Map(articles.map(({ id, title }) => [id, escapeUTF8(title)]));
  const ground: Ground = { pages: new Map(), subjects: new Groups() };
  for (const { id, text, links, subjects } of articles) {
    const items = links.map((to) => `<li><a href="/${to}.html">${titles.get(to) ?? ''}</a>`);
    const body = `<p>${escapeUTF8(text)}</p><ul>${items.join('')}</ul>`;
    ground.pages.set(`${id}.html`, `<title>${titles.get(id)!}</title><article>${body}</article>`);
    for (const subject of subjects) ground.subjects.add(subject, `${id}.html`);
  }
  return ground;
}

/** A manual's subjects are its chapters: the pages whose "Up" links lead to the same page. */
export function manual(folder: string): Ground {
  const pages = readManual(folder);
  const chapters = new Groups<string, string>();
  for (const [path, html] of pages) {
    const up = /href="([^"#]+)/.exec(/<a\b[^>]*accesskey="u"[^>]*>/i.exec(html)?.[0] ?? '')?.[1];
    if (up) chapters.add(posix.join(posix.dirname(path), up), path);
  }
  const subjects = [...chapters]
    .filter(
      ([, paths]) => paths.length >= SMALLEST_CHAPTER && !paths.some((one) => chapters.has(one)),
    )
    .map(([chapter, paths]): [string, string[]] => [chapter, [chapter, ...paths]]);
  return { pages, subjects: new Groups(subjects) };
}

/** For each subject of a fitting size, a trial for each number of seeds. They are the same on every run. */
export function trialsOn(
  ground: Ground,
  seedCounts: number[],
  fits: (size: number) => boolean = () => true,
): Trial[] {
  return [...ground.subjects]
    .filter(([, paths]) => fits(paths.length))
    .flatMap(([subject, paths]) =>
      seedCounts.map((count, draw) => {
        const lot = (path: string): string => hash('sha1', `${draw} ${path}`);
        const drawn = paths.toSorted((a, b) => (lot(a) < lot(b) ? -1 : 1));
        const budget = Math.min(BUDGET, paths.length - count);
        return { ground, subject, seeds: drawn.slice(0, count), wanted: new Set(paths), budget };
      }),
    );
}

/** Answers from memory, so that thousands of crawls take minutes and nothing is requested. */
class GroundFetcher extends Fetcher {
  constructor(private readonly ground: Ground) {
    super({ allowLocal: false });
  }

  override get(url: string): Promise<Reply | Failure> {
    const html = this.ground.pages.get(url.replace(ORIGIN, ''));
    const route = { url, redirects: [] };
    return Promise.resolve(
      html === undefined
        ? { ...route, ok: false, kind: 'status', reason: 'it is not there' }
        : {
            ...route,
            ok: true,
            status: 200,
            type: 'text/html',
            charset: 'utf-8',
            body: Buffer.from(html),
          },
    );
  }
}

/** Crawls, and gives each page found with its score and whether it is on the subject. */
export async function runTrial(
  { ground, seeds, wanted, budget }: Trial,
  guide: Guide,
): Promise<{ score: number; isWanted: boolean }[]> {
  const examples = seeds.map((path) => ({
    url: ORIGIN + path,
    title: /<title>(.*?)</s.exec(ground.pages.get(path)!)?.[1] ?? '',
  }));
  const start = { examples, seeds: examples.map(({ url }) => url), isKnown: () => false };
  const found: { score: number; isWanted: boolean }[] = [];
  await new Explorer(start, guide).run({
    fetcher: new GroundFetcher(ground),
    budget,
    onFetched: (find) =>
      find && found.push({ score: find.score, isWanted: wanted.has(find.url.replace(ORIGIN, '')) }),
  });
  return found;
}

/** An encyclopedia's subjects of this size are kept for measuring. The weights are fitted on others. */
export const isHeldOut = (size: number): boolean => size >= 60 && size <= 170;
