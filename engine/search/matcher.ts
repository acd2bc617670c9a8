import { stem } from '../text/terms';
import { fold } from '../text/words';
import type { Term } from './query';

export const QUALITY = { exact: 1, stem: 0.85, prefix: 0.7, part: 0.35, typo: 0.3 };
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const SHORTEST_PART = 3;
const SHORTEST_WITH_TYPO = 4;

/** One way to look for a term. */
export interface Matcher {
  text: string;
  /** Any match holds one of these, in text whose words have a space on both sides. */
  needles: string[];
  /** How well the whole words around a needle match, from 0 to 1. */
  quality: (found: string) => number;
}

export function matcherFor({ text, isQuoted, isNegated }: Term): Matcher {
  // Scripts without spaces have no word edges to respect.
  if (UNSPACED.test(text))
    return { text, needles: [text], quality: (found) => +found.includes(text) };
  if (isQuoted) return { text, needles: [`${text} `], quality: (found) => +(found === text) };
  const root = stem(text);
  // Stemming is slow, so it is left to words that start as a form of this one does.
  const formStart = root.length > 3 ? root.slice(0, -1) : root.slice(0, 2);
  const quality = (found: string): number => {
    if (found === text) return QUALITY.exact;
    if (root.length > 1 && found.startsWith(formStart) && stem(found) === root) return QUALITY.stem;
    // Leaving out "-art" should not lose "article".
    if (isNegated) return 0;
    if (found.startsWith(text)) return QUALITY.prefix;
    return text.length >= SHORTEST_PART && found.includes(text) ? QUALITY.part : 0;
  };
  return {
    text,
    needles: [text.length < SHORTEST_PART ? ` ${text}` : sharedStart(text, root)],
    quality,
  };
}

/** Any text with a match holds one of these, however its words are parted. */
export const firstWordsOf = (matchers: Matcher[]): string[] =>
  matchers.flatMap(({ needles }) => needles.map((needle) => needle.trim().split(' ')[0]!));

/** A quick test that any text with a match passes, so that the others need not be split into words. */
export function mayMatch(matchers: Matcher[]): (text: string) => boolean {
  const firstWords = firstWordsOf(matchers);
  return (text) => {
    const folded = fold(text);
    return firstWords.some((word) => folded.includes(word));
  };
}

/** What all forms of a word start with: "stud" for study and studies. */
export function sharedStart(word: string, root: string): string {
  let length = 0;
  while (length < root.length && word[length] === root[length]) length++;
  const start = word.slice(0, length).replace(/(?<=...)[ie]$/, '');
  return start.length >= SHORTEST_PART ? start : word;
}

export const mayBeTypo = ({ text, isQuoted, isNegated }: Term): boolean =>
  !isQuoted && !isNegated && text.length >= SHORTEST_WITH_TYPO && /^\p{L}+$/u.test(text);

/** One slip cannot spoil both ends of a word, so those are what is looked for. */
export function typoMatcherFor({ text }: Term): Matcher {
  const middle = text.length >> 1;
  const isNear = (found: string): boolean =>
    withinOneEdit(text, found) ||
    (text.length > 5 && withinOneEdit(text, found.slice(0, text.length)));
  return {
    text,
    needles: [` ${text.slice(0, middle)}`, `${text.slice(middle + 1)} `],
    quality: (found) => (isNear(found) ? QUALITY.typo : 0),
  };
}

/** A letter added, dropped or changed, or two neighbours swapped. */
function withinOneEdit(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agree = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  return (
    agree(1, 1) ||
    agree(1, 0) ||
    agree(0, 1) ||
    (a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2))
  );
}
