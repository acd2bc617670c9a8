import { words } from '../text/words';
import { tidy } from './dom';
import type { Page } from './page';

const GENERIC =
  /^((click|see|read|learn|go|view|continue) )?(here|more|reading|this( (page|post|article|link))?|link|source|website|details|(next|prev|previous|older|newer)( (page|post|chapter|section|topic))?|up|back|top|home)?$/;
const SHORTEST_OPENING = 60;
const LONGEST_SUMMARY = 240;

/** Anchor text that could lead anywhere. */
export const isGeneric = (anchor: string): boolean => GENERIC.test(words(anchor).join(' '));

/** A title's parts, of which one is often the site's name. */
export const titleParts = (title: string): string[] => title.split(/ [-–—|·•»:]+ |: /);

/** The first paragraph that is prose, or empty. */
export const openingOf = ({ passages }: Page): string =>
  passages.find(
    ({ kind, text }) =>
      kind === 'paragraph' && text.length >= SHORTEST_OPENING && /[.!?:。]$/.test(text),
  )?.text ?? '';

/** Cut between words to the length of a result's summary. */
export function shortened(text: string): string {
  if (text.length <= LONGEST_SUMMARY) return text;
  const start = text.slice(0, LONGEST_SUMMARY).replace(/\s\S*$/, '');
  return tidy(`${start.toWellFormed()}…`);
}
