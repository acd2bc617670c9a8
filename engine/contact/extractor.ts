import type { Detail, Trace } from '../../shared/contact';
import type { Line } from './layout';

const LONGEST_LABEL = 48;
const QUOTE_MARGIN = 70;
const LINES_ABOVE_TRIED = 6;

/** What an extractor reads. */
export interface Sheet {
  url: string;
  lines: Line[];
  /** The countries that the page is probably about, likeliest first. */
  countries: string[];
}

/**
 * The paper's subject-predicate-object extractor. The subject is the site's owner; each extractor
 * knows the words of its predicate, the form of its object, and how the two may be laid out.
 */
export type Extractor = (sheet: Sheet) => Detail[];

/** A pattern for any of some words, whole and in any case. */
export const anyWord = (list: string): RegExp =>
  new RegExp(`(?<![\\p{L}\\d])(?:${list})(?!\\p{L})`, 'iu');

/** The lines as one text, for values that run over several. `placeOf` takes rising offsets in it. */
export function asOneText(lines: Line[]): {
  text: string;
  placeOf: (offset: number) => { at: number; before: string };
} {
  let [at, lineStart] = [0, 0];
  return {
    text: lines.map(({ text }) => text).join('\n'),
    placeOf(offset) {
      while (lineStart + lines[at]!.text.length < offset) lineStart += lines[at++]!.text.length + 1;
      return { at, before: lines[at]!.text.slice(0, offset - lineStart) };
    },
  };
}

export function traceOf(
  { url, lines }: Sheet,
  at: number,
  shown: string,
  via: Trace['via'] = 'text',
): Trace {
  const { text, isScripted } = lines[at]!;
  const start = Math.max(0, text.indexOf(shown));
  const [from, to] = [start - QUOTE_MARGIN, start + shown.length + QUOTE_MARGIN];
  let quote = text.slice(Math.max(0, from), to);
  if (from > 0) quote = quote.replace(/^\S* /, '');
  if (to < text.length) quote = quote.replace(/ \S*$/, '');
  return { url, via: isScripted ? 'script' : via, quote };
}

/** Words that only name the predicate, and so tell two values of one kind no further apart. */
const PREDICATE = anyWord(
  't[eé]l[eé]?(?:phone|fono?|foon|fax|copieur|copie)?|tfno|phone|ph|fon|voice|fax|facsimile|e-?mail|mail|courriel|correo|address|adres+e?|anschrift|direcci[oó]n|indirizzo|numbers?|no|[tfpe]',
).source;
const PREDICATES_AT_ENDS = new RegExp(
  `^(?:\\P{L}|${PREDICATE})+|(?:[^\\p{L})]|${PREDICATE})+$`,
  'giu',
);
const SENTENCE = anyWord(
  'please|click|call|send|write|us|we|our|you|your|is|contact\\p{L}*|kontakt|contatti|touch',
);

function asLabel(text: string): string {
  if (text.length > LONGEST_LABEL || SENTENCE.test(text)) return '';
  const label = text.replace(PREDICATES_AT_ENDS, '');
  return /^\p{Lu}[^@\d:|]{2,}$/u.test(label) && label.split(' ').length <= 5 ? label : '';
}

/** Whose value it is, such as "Sales": the words that lead its line, or else the heading above it. */
export function labelOf({ lines }: Sheet, at: number, before: string): string {
  const own = /[:–-] ?$/.test(before) ? asLabel(before) : '';
  if (own) return own;
  const above = lines
    .slice(Math.max(0, at - LINES_ABOVE_TRIED), at)
    .findLast((line) => line.isHeading);
  return asLabel(above?.text ?? '');
}

/** What a `tel:` or `mailto:` link leads to, without its scheme and its options. */
export function linkTarget(href: string): string {
  const target = href.replace(/^\w+:\/*/, '').split('?')[0]!;
  return new URLSearchParams(`=${target.replace(/[+&]/g, encodeURIComponent)}`).get('')!.trim();
}
