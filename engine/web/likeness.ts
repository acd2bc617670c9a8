import { hash } from 'node:crypto';
import { terms } from '../text/terms';
import type { Page } from './page';

const SAMPLE = 20_000;

/** The share of the terms of `text` that `other` has too. */
export function shareFoundIn(text: string, other: string): number {
  const wanted = new Set(terms(text.slice(0, SAMPLE)));
  const present = new Set(terms(other.slice(0, SAMPLE)));
  return wanted.size === 0
    ? 0
    : [...wanted].filter((term) => present.has(term)).length / wanted.size;
}

/** Equal for copies of a page at several addresses. */
export const fingerprintOf = ({ title, text, url }: Page): string =>
  hash('sha1', `${title}\n${text || url}`, 'base64');
