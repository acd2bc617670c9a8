import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const LINK = /<a\b[^>]*?\bhref=["']([^"'#]*)[^"']*["'][^>]*>(.*?)<\/a>/gis;
const MOST_LOST = 100;

export const POSTGRESQL_MANUAL = '/usr/share/doc/postgresql-doc-15/html';

/** The folders named on the command line, or else those of Debian's manuals that are installed. */
export function chosenManuals(): string[] {
  const named = process.argv.slice(2);
  const installed = [POSTGRESQL_MANUAL, '/usr/share/doc/python3.11/html'].filter(existsSync);
  if (named.length + installed.length === 0)
    throw new Error('Install postgresql-doc-15 or python3.11-doc, or name a manual’s folder.');
  return named.length > 0 ? named : installed;
}

/** A manual's pages by path. Addresses of other sites are blanked, so that nothing leaves the machine. */
export function readManual(folder: string): Map<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.endsWith('.html') && !path.includes('_modules'),
  );
  return new Map(
    paths
      .sort()
      .map((path) => [
        path.replaceAll('\\', '/'),
        readFileSync(join(folder, path), 'utf8').replace(
          /\b(href|src|content)=(["'])(\d; ?url=)?(https?:)?\/\/.*?\2/gi,
          '',
        ),
      ]),
  );
}

export const FATES = [
  'moved, no link updated',
  'moved, half the links updated',
  'deleted',
] as const;
type Fate = (typeof FATES)[number];

export interface Decayed {
  pages: Map<string, string>;
  /** For each dead path, where the page is now. */
  lost: Map<string, string | null>;
}

const shuffled = (text: string): number => createHash('sha1').update(text).digest().readUInt32BE();
export const targetOf = (from: string, href: string): string =>
  href ? posix.join(posix.dirname(from), href) : from;

/** Makes links to some well-linked pages lead to dead addresses that say nothing of them. */
export function decay(manual: Map<string, string>, fate: Fate): Decayed {
  const linkedFrom = new Map([...manual.keys()].map((path) => [path, new Set<string>()]));
  for (const [path, html] of manual)
    for (const [, href] of html.matchAll(LINK)) linkedFrom.get(targetOf(path, href!))?.add(path);
  const chosen = [...linkedFrom]
    .filter(([path, sources]) => sources.size - +sources.has(path) >= 3 && path !== 'index.html')
    .map(([path]) => path)
    .sort((a, b) => shuffled(fate + a) - shuffled(fate + b))
    .slice(0, Math.min(MOST_LOST, manual.size / 6));
  const old = new Map(chosen.map((path, at) => [path, `old/${at}.html`]));
  const pages = new Map<string, string>();
  for (const [path, html] of manual) {
    if (fate === 'deleted' && old.has(path)) continue;
    const staled = html
      .replace(/<link\b[^>]*>/gi, '')
      .replace(LINK, (link, href: string, text: string, at: number) => {
        const target = targetOf(path, href);
        const isUpdated =
          fate === 'moved, half the links updated' && shuffled(`${path} ${at}`) % 2 === 0;
        return old.has(target) && target !== path && !isUpdated
          ? `<a href="/${old.get(target)!}">${text}</a>`
          : link;
      });
    pages.set(path, staled);
  }
  return {
    pages,
    lost: new Map(chosen.map((path) => [old.get(path)!, fate === 'deleted' ? null : path])),
  };
}
