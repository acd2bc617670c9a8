import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deu, fra, ita, nld, pol, por, rus, spa, swe } from 'stopword';
import { parse } from 'tldts';
import { isStopWord } from '../engine/text/terms';
import { fold, words } from '../engine/text/words';
import { hostWords, pathWords } from '../engine/topics/features';
import { hashOf, indexKeys } from '../engine/topics/keys';
import { Lexicon, type LexiconArrays } from '../engine/topics/lexicon';
import { Tally } from '../shared/tally';
import { isWritten, type Example } from './examples';

/** Hosts that carry every subject, and so say nothing of a link. */
export const GENERAL_SITES = new Set(
  readFileSync(join(import.meta.dirname, 'general-sites.txt'), 'utf8')
    .trim()
    .split(/\s+/),
);

const LEAST = {
  word: 3,
  code: 12,
  pair: 14,
  inPath: 25,
  inHost: 12,
  site: 7,
  ending: 40,
  piece: 5,
};
const MOST_PAIRS = 12_000;
export const FOREIGN_COST = 150;
const FOREIGN_STOP_WORDS = new Set([deu, fra, spa, ita, por, nld, pol, swe, rus].flat().map(fold));
/** A word that the tables have this often is English too, as "die" and "war" are. */
const SURELY_ENGLISH = 150;

class Counts extends Tally<string> {
  atLeast(least: (key: string) => number): string[] {
    return [...this.keys()].filter((key) => this.get(key)! >= least(key)).sort();
  }
}

export const domainOf = (host: string): string =>
  parse(host, { allowPrivateDomains: true }).domain ?? host;

export function isGeneral(host: string): boolean {
  const labels = host.split('.');
  return labels.some((_, at) => GENERAL_SITES.has(labels.slice(at).join('.')));
}

export interface Vocabulary {
  /** In lists that change at different times, so that the encoder's cache stays useful. */
  words: [fromTables: string[], written: string[]];
  /** Pairs of words, words in paths and hosts, sites and endings. */
  others: string[];
  /** The share of running text that each word has. */
  frequency: (word: string) => number;
}

const pairsIn = (found: string[]): string[] =>
  found.slice(1).map((word, at) => `${found[at]!} ${word}`);

function countAddresses(examples: Example[], lexicon: Lexicon): string[] {
  const counts = new Counts();
  for (const { parts, title, source } of examples) {
    if (!parts.host) continue;
    const said = new Set(words(title));
    for (const word of pathWords(parts.path))
      if (!said.has(word)) counts.add(`/${word}`, title ? 0.4 : 0.2);
    for (const word of hostWords(parts.host.replace(/\.\w+$/, ''), lexicon)) counts.add(`:${word}`);
    const domain = domainOf(parts.host);
    const ending = domain.slice(domain.indexOf('.'));
    // What these seem to say is only which tables have addresses.
    if (!/^\.(com|net|co\.uk)$/.test(ending)) counts.add(ending);
    if (isGeneral(parts.host) || source.startsWith('urls-')) continue;
    for (const site of new Set([parts.host, domain])) counts.add(`@${site}`);
  }
  const least = (key: string): number =>
    ({ '/': LEAST.inPath, ':': LEAST.inHost, '@': LEAST.site })[key[0]!] ?? LEAST.ending;
  return [...counts.atLeast(least), ...[...GENERAL_SITES].map((site) => `@${site}`)];
}

export function chooseVocabulary(examples: Example[]): Vocabulary {
  const [counts, pairs, written] = [new Counts(), new Counts(), new Set<string>()];
  let total = 0;
  for (const { title, description, source } of examples) {
    for (const found of [words(title), words(description)]) {
      if (isWritten(source)) {
        for (const word of found) written.add(word);
        if (source === 'profile terms') for (const pair of pairsIn(found)) written.add(pair);
        continue;
      }
      total += found.length;
      for (const word of found) counts.add(word);
      for (const pair of pairsIn(found)) pairs.add(pair);
    }
  }
  // These occur with whatever few foreign rows there are, and would learn those rows' subjects.
  const isNoise = (word: string): boolean =>
    FOREIGN_STOP_WORDS.has(word) && word.length <= 5 && (counts.get(word) ?? 0) < SURELY_ENGLISH;
  const fromTables = counts
    .atLeast((word) => (/\d/.test(word) ? LEAST.code : LEAST.word))
    .filter((word) => word.length <= 24 && !isNoise(word));
  // How much more often two words come together than by chance, weighed by how often they do.
  const bond = (pair: string): number => {
    const [first = '', second = ''] = pair.split(' ');
    const count = pairs.get(pair)!;
    const surprise = Math.log((count * total) / counts.get(first)! / counts.get(second)!);
    return isStopWord(first) && isStopWord(second) ? 0 : Math.sqrt(count) * (surprise - 1);
  };
  const bonded = pairs
    .atLeast(() => LEAST.pair)
    .map((pair) => ({ pair, bond: bond(pair) }))
    .sort((a, b) => b.bond - a.bond)
    .slice(0, MOST_PAIRS)
    .map(({ pair }) => pair);
  const known = new Set([...fromTables, ...bonded]);
  const added = [...written].filter((key) => !known.has(key) && !isNoise(key)).sort();
  const isTellingPair = (key: string): boolean =>
    key.includes(' ') && !key.split(' ').some(isStopWord);
  const frequency = (word: string): number =>
    (counts.of(word) + (written.has(word) ? LEAST.piece : 0)) / total;
  const lists: Vocabulary['words'] = [fromTables, added.filter((key) => !key.includes(' '))];
  const pieces = lexiconOf(
    lists.flat().map((name) => ({ name, cost: costOf(name, frequency(name)) })),
  );
  const inAddresses = countAddresses(examples, new Lexicon(pieces));
  return {
    words: lists,
    others: [...bonded, ...added.filter(isTellingPair), ...inAddresses],
    frequency,
  };
}

/** What a word costs as a piece of a longer one. Short rare words would be found everywhere. */
export function costOf(word: string, frequency: number): number {
  if (/^\P{ASCII}{2,}$/u.test(word)) return FOREIGN_COST;
  const rarity = -10 * Math.log(frequency);
  const dearest = [0, 0, 85, 118, 132][word.length] ?? 142;
  return /^[a-z]+$/.test(word) && rarity <= dearest ? Math.round(rarity) : 0;
}

/** The features in the order of their hashes. Of two with one hash, the first stays. */
export function lexiconOf<T extends { name: string; cost: number }>(
  features: T[],
): LexiconArrays & { features: T[] } {
  const byKey = new Map(features.toReversed().map((it) => [hashOf(it.name) >>> 0, it]));
  const index = indexKeys(byKey.keys());
  const sorted = Array.from(index.keys, (key) => byKey.get(key)!);
  return { ...index, costs: Uint8Array.from(sorted, ({ cost }) => cost), features: sorted };
}
