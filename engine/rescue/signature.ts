import { groupBy } from '../../shared/groups';
import type { Library } from '../library/library';
import { isStopWord, stem } from '../text/terms';
import { words } from '../text/words';
import { slugOf } from '../web/address';
import { isGeneric } from '../web/wording';
import type { Backlink, Lost } from './lost';
import type { Pool } from './pool';

/** Both as Ware, Klein and Nelson recommend. */
const TERMS = 4;
const MOST_BACKLINKS = 10;
const MOST_WEIGHED = 40;
const TITLE_REPEATS = 3;
const TEXT_SAMPLE = 10_000;

/** How much a word tells, from how few pages hold it. */
export type Rarity = (word: string) => number;

/** The saved pages and the crawled ones stand in for the web. */
export function rarityIn(library: Library, pool?: Pool): Rarity {
  // Counting the index spares a pass over the pages' text.
  const total = library.number('SELECT count(*) FROM search_pages') + (pool?.pages.length ?? 0);
  return (word) => {
    const saved = library.number('SELECT count(*) FROM search_pages(?)', `"${word}"`);
    // With few pages to go by, the longer word is likely the rarer.
    return (
      Math.log((total + 2) / (saved + (pool?.holding(stem(word)).length ?? 0) + 1)) +
      Math.min(word.length, 10) / 10
    );
  };
}

/** The words with the highest TF-IDF, each stem once and spelled as it was first seen. */
function signatureOf(texts: string[], rarity: Rarity): string[] {
  const telling = texts
    .flatMap((text) => words(text.slice(0, TEXT_SAMPLE)))
    .filter((word) => !isStopWord(word) && word.length <= 30 && !/^(\d{1,2}|[a-z])$/.test(word));
  return [...groupBy(telling, stem).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_WEIGHED)
    .map((uses) => ({ word: uses[0]!, weight: uses.length * rarity(uses[0]!) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, TERMS)
    .map(({ word }) => word);
}

export const pageSignature = (titles: string[], text: string, rarity: Rarity): string[] =>
  signatureOf(
    [...titles.flatMap((title) => Array<string>(TITLE_REPEATS).fill(title)), text],
    rarity,
  );

/** The paper's signature: anchor text alone, from the first ten pages that say more than "next". */
export function linkSignature(backlinks: Backlink[], rarity: Rarity): string[] {
  const telling = backlinks.filter(({ text }) => !isGeneric(text));
  const pages = new Set([...new Set(telling.map(({ from }) => from))].slice(0, MOST_BACKLINKS));
  return signatureOf(
    telling.filter(({ from }) => pages.has(from)).map(({ text }) => text),
    rarity,
  );
}

/** The signature from links, filled up from the bookmark's own, and then the bookmark's own. */
export function signaturesOf(lost: Lost, rarity: Rarity): [main: string[], own: string[]] {
  const own = pageSignature([...lost.titles, slugOf(lost.url)], lost.text, rarity);
  const linked = linkSignature(lost.backlinks, rarity);
  const more = own.filter((word) => !linked.some((other) => stem(other) === stem(word)));
  return [[...linked, ...more].slice(0, TERMS), own];
}

export const webSearchFor = (signature: string[], url: string): string =>
  `https://duckduckgo.com/?${new URLSearchParams({ q: signature.join(' ') || new URL(url).hostname }).toString()}`;
