import type { Library } from '../library/library';
import { isStopWord } from '../text/terms';
import { markedIds, unmark } from '../views/id-marks';
import { textBlocks } from './blocks';
import { matcherFor } from './matcher';
import { ABOVE_PAGES, scanPages } from './page-text';
import type { Term } from './query';
import { scanText } from './scan';
import { Scores } from './scores';
import type { ScoredTerm } from './term-scores';

const PHRASE_BONUS = 0.5;
/** Looking for a phrase in pages takes time for each page that holds all its words. */
const MOST_FOR_PAGE_PHRASE = 5000;

interface Part {
  scores: Scores;
  weight: number;
}

function scorePhrase(library: Library, terms: Term[], required: Scores[], ids: number[]): Scores {
  const text = terms.map((term) => term.text).join(' ');
  const phrase = { text, isQuoted: false, isNegated: false };
  const hasAllItself = (id: number): boolean => required.every(({ of }) => of[id]! > ABOVE_PAGES);
  const blocks = textBlocks(library).filter((block) => block.ids.some(hasAllItself));
  const scores = new Scores(required[0]!.of.length);
  scanText(blocks, matcherFor(phrase), scores);
  if (ids.length <= MOST_FOR_PAGE_PHRASE) scanPages(library, phrase, scores);
  return scores;
}

/** Rounded to thousandths, by place in `ids`. */
function totalsOf(ids: number[], parts: Part[]): Int32Array {
  const totals = new Float64Array(ids.length).fill(0.5);
  for (const {
    scores: { of },
    weight,
  } of parts)
    for (let at = 0; at < ids.length; at++) totals[at]! += of[ids[at]!]! * weight * 1000;
  return new Int32Array(totals);
}

/** A counting sort, since a letter or a common word matches most of the library. On a tie the later id is first. */
function bestFirst(ids: number[], totals: Int32Array): number[] {
  let best = 0;
  for (let at = 0; at < ids.length; at++) best = Math.max(best, totals[at]!);
  const ends = new Int32Array(best + 1);
  for (let at = 0; at < ids.length; at++) ends[totals[at]!]!++;
  for (let total = best - 1; total >= 0; total--) ends[total]! += ends[total + 1]!;
  const sorted = ids.slice();
  for (let at = 0; at < ids.length; at++) sorted[--ends[totals[at]!]!] = ids[at]!;
  return sorted;
}

/** Every telling word must match. Small words, and the words as a phrase, only raise the rank. */
export function rank(library: Library, wanted: ScoredTerm[], allowed: Uint8Array): number[] {
  const telling = wanted.filter(({ term }) => term.isQuoted || !isStopWord(term.text));
  const required = (telling.length > 0 ? telling : wanted).map(({ scores }) => scores);
  const matching = allowed.slice();
  for (const { of } of required) unmark(matching, of, 'lacking');
  const ids = markedIds(matching);
  if (ids.length < 2) return ids;
  const parts = wanted.map(({ scores }) => ({
    scores,
    weight: Math.log(2 + allowed.length / (scores.hits + 1)),
  }));
  if (wanted.length > 1) {
    const terms = wanted.map(({ term }) => term);
    parts.push({
      scores: scorePhrase(library, terms, required, ids),
      weight: PHRASE_BONUS * parts.reduce((sum, { weight }) => sum + weight, 0),
    });
  }
  return bestFirst(ids, totalsOf(ids, parts));
}
