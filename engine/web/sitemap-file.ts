import { Readable } from 'node:stream';
import { Parser } from 'htmlparser2';
import { isWebAddress } from '../../shared/web-address';
import { decodeText } from '../text/decode';
import { readBody } from './body';
import type { Fetcher } from './fetcher';

/** The sitemap protocol's own limit. */
const LARGEST = 52_500_000;
const MOST_FILES = 25;
const MOST_ADDRESSES = 50_000;

function parseSitemap(text: string): { pages: string[]; sitemaps: string[] } {
  if (!/^\s*</.test(text)) return { pages: text.match(/^ *http.*/gim) ?? [], sitemaps: [] };
  const found = { pages: [] as string[], sitemaps: [] as string[] };
  let list: string[] | undefined;
  let content = '';
  new Parser(
    {
      onopentagname(name) {
        if (name === 'url') list = found.pages;
        if (name === 'sitemap') list = found.sitemaps;
        content = '';
      },
      ontext: (part) => (content += part),
      onclosetag: (name) => name === 'loc' && list?.push(content),
    },
    { xmlMode: true },
  ).end(text);
  return found;
}

/**
 * The addresses that a site lists in the sitemaps that its robots.txt names, or else in
 * /sitemap.xml. Follows indexes, and reads XML and plain lists, gzipped or not. Empty when there is none.
 */
export async function sitemapAddresses(
  fetcher: Fetcher,
  site: string,
  signal?: AbortSignal,
): Promise<string[]> {
  const { sitemaps } = await fetcher.robotsOf(site, signal);
  const files = new Set(sitemaps.length > 0 ? sitemaps : [new URL('/sitemap.xml', site).href]);
  const pages = new Set<string>();
  let read = 0;
  for (const file of files) {
    if (read++ === MOST_FILES) break;
    const reply = await fetcher.get(file, { signal, maxBytes: LARGEST });
    if (!reply.ok) continue;
    const zipped = reply.body[0] === 0x1f && reply.body[1] === 0x8b;
    const bytes = zipped
      ? await readBody(Readable.from(reply.body), 'gzip', LARGEST).catch(() => null)
      : reply.body;
    if (!bytes) continue;
    const found = parseSitemap(decodeText(bytes, 'utf-8'));
    for (const url of found.sitemaps) files.add(url.trim());
    for (const url of found.pages) {
      if (isWebAddress(url.trim())) pages.add(new URL(url).href);
      if (pages.size >= MOST_ADDRESSES) return [...pages];
    }
  }
  return [...pages];
}
