import type { Library } from '../library/library';
import { isStopWord, stem } from '../text/terms';
import { fold } from '../text/words';
import { type Matcher, QUALITY, sharedStart, UNSPACED } from './matcher';
import { indexedForm } from './page-index';
import type { Term } from './query';
import type { Scores } from './scores';

/** No match in a page scores this much, and every match in a title scores more. */
export const ABOVE_PAGES = 0.21;
const WEIGHT = { word: 0.2, prefix: 0.1 };
const SHORTEST_PREFIX = 4;
/** A word on more pages than this says little about any, and ranking them would be slow. */
const MOST_RANKED = 2000;
const ENDINGS = ['', 's', 'e', 'es', 'ed', 'ing', 'y', 'ies', 'ied', 'ying'];

/** Terms hold only letters, digits, `+`, `#` and spaces, so nothing can end the quotes. */
const quoted = (text: string): string => `"${indexedForm(text)}"`;

/** The index keeps words as written, for phrases and prefixes, so a word's forms are spelled out. */
export function anyFormOf(word: string): string {
  const root = stem(word);
  const start = sharedStart(word, root);
  const bases = [word, word.replace(/e?s$/, ''), root, start, root + root.slice(-1)];
  const forms = bases.flatMap((base) => ENDINGS.map((ending) => base + ending));
  return [...new Set(forms)]
    .filter((form) => stem(form) === root)
    .map(quoted)
    .join(' OR ');
}

function raise(
  library: Library,
  expression: string,
  weight: number,
  scores: Scores,
  isRanked: boolean,
): number {
  const found = 'FROM search_pages WHERE search_pages MATCH ?';
  const ids = library.ids(`SELECT rowid ${found}`, expression);
  const ranked = isRanked && ids.length > 1 && ids.length <= MOST_RANKED;
  const order = ranked
    ? library.column<number>(`SELECT rowid ${found} ORDER BY rank`, expression)
    : ids;
  const step = ranked ? (0.4 * weight) / order.length : 0;
  order.forEach((id, place) => scores.raise(id, weight - place * step));
  return ids.length;
}

/** Raises the scores of the bookmarks whose saved page holds the term. */
export function scanPages(
  library: Library,
  { text, isQuoted, isNegated }: Term,
  scores: Scores,
): void {
  const isUnspaced = UNSPACED.test(text);
  // Nearly every page holds the small words, and a single letter is a word still being typed.
  const isEverywhere = text.split(' ').every(isStopWord) || (text.length < 2 && !isUnspaced);
  if (isEverywhere && !isQuoted && !isNegated) return;
  const isLiteral = isQuoted || isUnspaced || text.includes(' ');
  const whole = raise(
    library,
    isLiteral ? quoted(text) : anyFormOf(text),
    WEIGHT.word,
    scores,
    !isNegated && !text.includes(' '),
  );
  if (!isLiteral && !isNegated && text.length >= SHORTEST_PREFIX && whole <= MOST_RANKED)
    raise(library, `${quoted(text)}*`, WEIGHT.prefix, scores, false);
}

/** The matchers as they apply to page text, which is never found by the middle of a word. */
export const forPages = (matchers: Matcher[]): Matcher[] =>
  matchers.map((matcher) => ({
    ...matcher,
    quality: (found) => +(matcher.quality(found) >= QUALITY.prefix),
  }));

/** The passages of a bookmark's saved page that may match, those with every term first. */
export function* likelyPassages(
  library: Library,
  id: number,
  matchers: Matcher[],
): Generator<string> {
  const [text = ''] = library.column<string>(
    'SELECT concat_ws(char(10, 10), text, description, title, keywords) FROM pages WHERE bookmark_id = ?',
    id,
  );
  const wanted = matchers.flatMap(({ needles }) =>
    needles.map((needle) => needle.trim().split(' ')),
  );
  const partial: string[] = [];
  for (const passage of text.split('\n\n')) {
    const folded = fold(passage);
    const held = wanted.filter((parts) => parts.every((part) => folded.includes(part))).length;
    if (held === wanted.length) yield passage;
    else if (held > 0) partial.push(passage);
  }
  yield* partial;
}
