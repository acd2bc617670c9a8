import { Tally } from '../../shared/tally';
import type { Library } from '../library/library';
import { keptWhileSame } from '../library/revisions';
import { terms } from '../text/terms';
import { meaningOf } from '../topics/meaning';
import { similarity } from '../topics/word-vectors';
import { linksOf, type Link } from './link-vectors';

const SAMPLE_SIZE = 500;
/** A term that more of the sample has, such as a host of many pages, tells nothing. */
const MOST_WITH_TERM = 12;

interface Traits {
  vector: Float32Array;
  strength: number;
  telling: string[];
}

const termsOf = ({ url, title }: Link): string[] =>
  [...new Set(terms(`${title} ${url}`))].filter((term) => term.length > 2);

function findCommonTerms(library: Library): Set<string> {
  const stride = Math.ceil(library.number('SELECT count(*) FROM bookmarks') / SAMPLE_SIZE);
  const sample = library.ids('SELECT id FROM bookmarks WHERE id % ? = 0', stride);
  const counts = new Tally(linksOf(library, sample).flatMap(termsOf));
  return new Set([...counts.keys()].filter((term) => counts.of(term) > MOST_WITH_TERM));
}

const commonTerms = keptWhileSame(['title_key', 'site'], findCommonTerms);

export function traitsOf(library: Library, link: Link): Traits {
  const common = commonTerms(library);
  const { vector, strength } = meaningOf(link);
  return { vector, strength, telling: termsOf(link).filter((term) => !common.has(term)) };
}

/**
 * Links whose words say little all point much the same way. So their cosine counts in full only
 * when they share a telling term, and otherwise as far as their words prove anything.
 */
export function likenessOf(a: Traits, b: Traits): number {
  const sharesTerm = a.telling.some((term) => b.telling.includes(term));
  return similarity(a.vector, b.vector) * (sharesTerm ? 1 : a.strength * b.strength);
}
