import type { QueryProblem } from '../../shared/commands/views';
import { words } from '../text/words';
import { readDate } from './dates';

const NAME_FILTERS = ['site', 'tag', 'in', 'topic'] as const;
const DATE_FILTERS = ['before', 'after'] as const;
/** Far more than anyone types. The rest of a pasted page is ignored. */
const MOST_PARTS = 24;
const LONGEST_QUERY = 2000;
const PART = /(?=\S)(-?)(?:([a-z]+):)?(?:["“”„]([^"“”]*)(["“”]?)|(\S*))/giu;

export interface Term {
  /** Folded words with single spaces between them. */
  text: string;
  /** In quotes: these very words, whole and in this order. */
  isQuoted: boolean;
  isNegated: boolean;
}

export type Filter = { isNegated: boolean } & (
  | { name: (typeof NAME_FILTERS)[number]; value: string }
  | { name: (typeof DATE_FILTERS)[number]; value: number }
);

export interface Query {
  terms: Term[];
  filters: Filter[];
  /** Why a filter could not be read. It is not among the filters. */
  problem?: QueryProblem;
}

/** Never fails: whatever is not an operator is words to look for. */
export async function parseQuery(whole: string): Promise<Query> {
  const typed = whole.slice(0, LONGEST_QUERY);
  const query: Query = { terms: [], filters: [] };
  const problems: QueryProblem[] = [];
  let readUpTo = 0;
  for (const part of [...typed.matchAll(PART)].slice(0, MOST_PARTS)) {
    if (part.index < readUpTo) continue;
    const [text, minus, prefix, quoted, closingQuote, bare = ''] = part;
    const [isNegated, isQuoted] = [minus === '-', quoted !== undefined];
    const value = (quoted ?? bare).trim();
    const isNamed = (name: string): boolean => name === prefix?.toLowerCase();
    const [name, dateName] = [NAME_FILTERS.find(isNamed), DATE_FILTERS.find(isNamed)];
    if (dateName) {
      // Without quotes, a date may go on over several words.
      const rest = typed.slice(part.index + text.length - bare.length).trimStart();
      const date = await readDate(dateName, isQuoted ? value : rest, isQuoted);
      // As in "Before and after: a kitchen".
      const isInTitle = text.endsWith(':') && /^\D/.test(rest);
      if ('time' in date) query.filters.push({ name: dateName, value: date.time, isNegated });
      else if (isInTitle) continue;
      else problems.push(closingQuote ? { ...date.problem, isUnfinished: false } : date.problem);
      if (!isQuoted) readUpTo = typed.length - rest.length + date.length;
    } else if (name) {
      // An operator that is still being typed must not empty the results.
      if (value) query.filters.push({ name, value, isNegated });
    } else {
      const folded = words(text.replace(/^-?https?:\/\/(?:www\.)?/i, '')).join(' ');
      if (folded) query.terms.push({ text: folded, isQuoted, isNegated });
    }
  }
  return { ...query, problem: problems.find(({ isUnfinished }) => !isUnfinished) ?? problems[0] };
}
