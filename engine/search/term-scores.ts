import { LRUCache } from 'lru-cache';
import { idRange } from '../library/ids';
import type { Library } from '../library/library';
import { scanLabels } from './labels';
import { matcherFor, mayBeTypo, QUALITY, typoMatcherFor, type Matcher } from './matcher';
import { scanPages } from './page-text';
import type { Term } from './query';
import { scanBookmarks } from './scan';
import { Scores } from './scores';

export interface ScoredTerm {
  term: Term;
  scores: Scores;
  /** What matched, for marking it in the rows that are shown. */
  matchers: Matcher[];
}

const TERMS_KEPT = 16;
const recentTerms = (): LRUCache<string, ScoredTerm> => new LRUCache({ max: TERMS_KEPT });

function scoreAfresh(library: Library, term: Term): ScoredTerm {
  const scores = new Scores(idRange(library));
  const matcher = matcherFor(term);
  scanBookmarks(library, matcher, scores);
  // Neither a letter or two nor the middle of a topic's name should bring up all of that topic.
  if (term.text.length > 2 || /\P{ASCII}/u.test(term.text))
    scanLabels(library, matcher, scores, QUALITY.prefix);
  scanPages(library, term, scores);
  if (scores.hits > 0 || !mayBeTypo(term)) return { term, scores, matchers: [matcher] };
  const typoMatcher = typoMatcherFor(term);
  scanBookmarks(library, typoMatcher, scores);
  scanLabels(library, typoMatcher, scores, QUALITY.typo);
  return { term, scores, matchers: [matcher, typoMatcher] };
}

/** While the user types, only the last word is new. */
export function scoreTerm(library: Library, term: Term): ScoredTerm {
  const kept = library.remember(recentTerms);
  const key = JSON.stringify(term);
  if (!kept.has(key)) kept.set(key, scoreAfresh(library, term));
  return kept.get(key)!;
}
