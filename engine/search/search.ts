import type { QueryProblem } from '../../shared/commands/views';
import type { Library } from '../library/library';
import { markOutsideTrash, unmark } from '../views/id-marks';
import { NEWEST_FIRST, sortMarked } from '../views/order';
import { marksOfFilter } from './filters';
import type { Matcher } from './matcher';
import { parseQuery, type Query } from './query';
import { rank } from './rank';
import { scoreTerm } from './term-scores';

export interface Hits {
  /** Best first. */
  ids: number[];
  /** What matched, for marking it in the rows that are shown. */
  matchers: Matcher[];
  byMeaning: Set<number>;
  problem?: QueryProblem;
}

/** With this many matches by word, those by meaning would never be reached. */
const ENOUGH_HITS = 100;
const NO_HITS: Hits = { ids: [], matchers: [], byMeaning: new Set() };

/** Marks the bookmarks outside the Trash that the filters and the `-words` leave. */
function markAllowed(library: Library, { terms, filters }: Query): Uint8Array {
  const allowed = markOutsideTrash(library);
  for (const filter of filters)
    unmark(allowed, marksOfFilter(library, filter), filter.isNegated ? 'having' : 'lacking');
  for (const term of terms.filter(({ isNegated }) => isNegated))
    unmark(allowed, scoreTerm(library, term).scores.of, 'having');
  return allowed;
}

async function hitsOf(library: Library, query: Query, enough: number): Promise<Hits> {
  const terms = query.terms.filter(({ isNegated }) => !isNegated);
  const allowed = markAllowed(library, query);
  if (terms.length === 0) return { ...NO_HITS, ids: sortMarked(library, allowed, NEWEST_FIRST) };
  const wanted = terms.map((term) => scoreTerm(library, term));
  const ids = rank(library, wanted, allowed);
  const matchers = wanted.flatMap((scored) => scored.matchers);
  if (ids.length >= enough || terms.some(({ isQuoted }) => isQuoted))
    return { ...NO_HITS, ids, matchers };
  const { matchesByMeaning } = await import('./meaning');
  for (const id of ids) allowed[id] = 0;
  const alike = matchesByMeaning(library, terms.map(({ text }) => text).join(' '), allowed);
  return { ids: [...ids, ...alike], matchers, byMeaning: new Set(alike) };
}

export async function search(library: Library, typed: string, enough = ENOUGH_HITS): Promise<Hits> {
  const query = await parseQuery(typed);
  const { terms, filters, problem } = query;
  // Symbols are not indexed, and a search for one must not pass for a search that all match.
  const isOnlySymbols = terms.length + filters.length === 0 && /\p{S}/u.test(typed);
  if (isOnlySymbols || problem?.isUnfinished === false) return { ...NO_HITS, problem };
  return { ...(await hitsOf(library, query, Math.min(enough, ENOUGH_HITS))), problem };
}
