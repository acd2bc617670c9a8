import { linksOf, signatureOfLink } from '../filing/link-vectors';
import type { Library } from '../library/library';
import { embedText, similarity } from '../topics/word-vectors';
import { nearestBySignature } from './nearest';

const SHORT_LIST = 300;
const MOST_MATCHES = 20;
const LEAST_SIMILARITY = 0.5;

/** The candidates, marked by id, whose titles mean much what the query does, most alike first. */
export function matchesByMeaning(library: Library, text: string, candidates: Uint8Array): number[] {
  const wanted = embedText(text);
  // The model knows none of the words.
  if (wanted.every((value) => value === 0)) return [];
  const signature = signatureOfLink({ url: '', title: text });
  const shortList = nearestBySignature(
    library,
    signature,
    SHORT_LIST,
    (id) => candidates[id] === 1,
  );
  return linksOf(library, shortList)
    .map(({ id, title }) => ({ id, likeness: similarity(wanted, embedText(title)) }))
    .filter(({ likeness }) => likeness >= LEAST_SIMILARITY)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_MATCHES)
    .map(({ id }) => id);
}
