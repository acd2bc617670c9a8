// Usage: tsx bench/sitemap.ts [FOLDER…], where each folder holds an HTML manual with an index.html.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { load } from 'cheerio/slim';
import type { OutlinePage } from '../engine/sitemap/outline';
import { SiteSearch } from '../engine/sitemap/path-rank';
import { Survey } from '../engine/sitemap/survey';
import { Fetcher } from '../engine/web/fetcher';
import { serve, type Site } from '../engine/web/testing/serve';
import { chosenManuals, readManual, targetOf } from './support/manuals';
import { CLI, milliseconds, printTable, REPORT_MEMORY, scratchFolder } from './support/measure';

const UP_LINK = /<(?:a|link)\b(?=[^>]*(?:accesskey="U"|rel="up"))[^>]*\bhref="([^"#]*)/i;
const UP_ANCHOR =
  /<a\b[^>]*(?:accesskey="U"|rel="up")[^>]*>.*?<\/a>|\bUp:(?:\s*<\/b>)?\s*<a\b.*?<\/a>/gis;
const INDEX_PAGE = /(?:^|\/)(?:bookindex|genindex[^/]*)\.html$/;
const MOST_QUERIES = 2000;

/** The link to the level above stays, but nothing says that it is one. */
const unmarked = (html: string): string =>
  html
    .replace(/<link\b[^>]*>|\s(?:accesskey|rel)="[^"]*"/gi, '')
    .replace(/>(\s*(?:<strong>)?)up(\s*<)/gi, '>$1·$2')
    .replace(/\bUp:|(?<==")up(?=")/gi, '·');
const withoutUpLinks = (html: string): string => unmarked(html.replace(UP_ANCHOR, ''));

const pathOf = (url: string): string =>
  decodeURI(new URL(url).pathname)
    .slice(1)
    .replace(/(^|\/)$/, '$1index.html');

type Manual = Map<string, string>;

const serveManual = (manual: Manual, edit = (html: string): string => html): Promise<Site> =>
  serve((path) => {
    const html = manual.get(pathOf(`http://manual${path}`));
    return html && edit(html);
  });

async function outlineOf(manual: Manual, edit?: (html: string) => string): Promise<OutlinePage[]> {
  const site = await serveManual(manual, edit);
  const survey = await Survey.begin(
    new Fetcher({ allowLocal: true }),
    `${site.origin}/index.html`,
    5000,
  );
  await survey.run(() => undefined);
  await site.close();
  return survey.outline().pages;
}

async function rightParents(
  manual: Manual,
  edit: (html: string) => string,
): Promise<[number, number]> {
  const pages = await outlineOf(manual, edit);
  const found = new Map(
    pages.map(({ url, parents: [best] }) => [pathOf(url), best && pathOf(pages[best[0]]!.url)]),
  );
  const wanted = [...manual]
    .map(([path, html]) => [path, targetOf(path, UP_LINK.exec(html)?.[1] ?? '')] as const)
    .filter(([path, parent]) => path !== parent);
  return [
    wanted.length,
    wanted.filter(([path, parent]) => found.get(path) === parent).length / wanted.length,
  ];
}

/** The entries of a DocBook or Sphinx index, each with the pages that it names. */
function indexEntries(manual: Manual): [query: string, paths: Set<string>][] {
  const entries = new Map<string, Set<string>>();
  for (const [path, html] of manual) {
    if (!INDEX_PAGE.test(path)) continue;
    const $ = load(html);
    for (const item of $('.indexdiv dt, .indextable li')) {
      const outer = $(item).parent().closest('dd').prev('dt').add($(item).parents('li'));
      const query = [...outer, item]
        .map((entry) => $(entry).contents().first().text().replace(/,\s*$/, '').trim())
        .join(' ');
      for (const { attribs } of $(item).children('a[href]')) {
        const target = targetOf(path, attribs.href!.split('#')[0]!);
        if (target !== path) entries.set(query, (entries.get(query) ?? new Set()).add(target));
      }
    }
  }
  const stride = Math.ceil(entries.size / MOST_QUERIES);
  return [...entries].filter((_, at) => at % stride === 0);
}

async function rankings(name: string, manual: Manual): Promise<(string | number)[][]> {
  const entries = indexEntries(manual);
  if (entries.length === 0) return [];
  const pages = await outlineOf(new Map([...manual].filter(([path]) => !INDEX_PAGE.test(path))));
  const search = new SiteSearch(pages);
  return (['BM25', 'PathRank'] as const).map((method) => {
    const start = performance.now();
    const ranks = entries.map(([query, paths]) => {
      const best = search.search(query, method).slice(0, 50);
      return best.findIndex(({ index }) => paths.has(pathOf(pages[index]!.url))) + 1 || Infinity;
    });
    const mean = (score: (rank: number) => number): number =>
      ranks.reduce((sum, rank) => sum + score(rank), 0) / ranks.length;
    const scores = [
      mean((rank) => Number(rank === 1)),
      mean((rank) => Number(rank <= 5)),
      mean((rank) => 1 / rank),
    ];
    return [
      name,
      String(ranks.length),
      method,
      ...scores,
      (performance.now() - start) / ranks.length,
    ];
  });
}

/** The built command, from start to exit. `padding` adds markup to each page and no links. */
async function speed(manual: Manual, padding: number): Promise<(string | number)[]> {
  const filler = `<!--${'x'.repeat(padding)}-->`;
  const site = await serveManual(manual, (html) => html + filler);
  const call = [
    'sitemap',
    site.origin,
    '--limit',
    '1000',
    '--allow-local',
    '--json',
    '--library',
    scratchFolder(),
  ];
  let output = { stdout: '', stderr: '' };
  const ms = await milliseconds(async () => {
    output = await promisify(execFile)(
      process.execPath,
      ['--import', REPORT_MEMORY, CLI, ...call],
      { maxBuffer: 1e8 },
    );
  });
  await site.close();
  const paths = site.asked.map((path) => manual.get(path.slice(1)));
  const bytes = paths.reduce((sum, html) => sum + (html ? html.length + padding : 0), 0);
  const peak = Number(output.stderr.trim().split('\n').at(-1)) / 1024;
  return [String(output.stdout.split('\n').length - 1), bytes / 1e6, ms / 1000, peak];
}

const folders = chosenManuals();
const tables: Record<'speed' | 'parents' | 'search', (string | number)[][]> = {
  speed: [],
  parents: [],
  search: [],
};
for (const folder of folders) {
  const name = folder.split('/').findLast((step) => step && step !== 'html')!;
  const manual = readManual(folder);
  if (folder === folders[0])
    for (const padding of [0, 500_000])
      tables.speed.push([name, ...(await speed(manual, padding))]);
  const [count, right] = await rightParents(manual, unmarked);
  tables.parents.push([
    name,
    String(count),
    right,
    (await rightParents(manual, withoutUpLinks))[1],
  ]);
  tables.search.push(...(await rankings(name, manual)));
}
printTable(['Manual', 'Pages', 'HTML, MB', 'Seconds', 'Peak memory, MB'], tables.speed);
printTable(['Manual', 'Pages', 'Right parent, “up” unmarked', '“Up” removed'], tables.parents);
printTable(['Manual', 'Queries', 'Method', 'First', 'In five', 'MRR', 'ms a query'], tables.search);
