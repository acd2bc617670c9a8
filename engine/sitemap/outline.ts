import type { OutlineFacts } from '../../shared/outline';
import { pageKey } from './scope';

/** A link to another page of the outline, by its index, with the link's text. */
type Relation = [page: number, text: string];

export interface OutlinePage {
  key: string;
  url: string;
  title: string;
  /** The title without the site's name. */
  label: string;
  summary: string;
  /** The headings of its sections, on one line. */
  headings: string;
  /** The best parent first. Empty for the home page. */
  parents: Relation[];
  references: Relation[];
  outside: [url: string, text: string][];
  /** The counts of the terms in its text, as `countTerms` writes them. */
  terms: string;
}

export interface Outline {
  facts: OutlineFacts;
  /** The home page first, and each page before its children. */
  pages: OutlinePage[];
}

/** The index of the page at an address, or -1. */
export function indexOf({ pages }: Outline, url: string): number {
  const key = pageKey(url);
  return pages.findIndex((page) => page.key === key);
}

/** Whether the site may well have more to give than this reading got. */
export const wasCutShort = ({ ending, failed, size }: OutlineFacts): boolean =>
  ending === 'stopped' || ending === 'unanswered' || failed > size;

/** The indexes of the pages from the home page down to this one, by best parents. */
export function pathTo(pages: OutlinePage[], index: number): number[] {
  const path = [];
  for (let at: number | undefined = index; at !== undefined; at = pages[at]!.parents[0]?.[0])
    path.push(at);
  return path.reverse();
}

/** The labels of the pages between the home page and this one. */
export const labelsAbove = (pages: OutlinePage[], index: number): string[] =>
  pathTo(pages, index)
    .slice(1, -1)
    .map((at) => pages[at]!.label);

export function depthsOf(pages: OutlinePage[]): number[] {
  const depths: number[] = [];
  for (const {
    parents: [best],
  } of pages)
    depths.push(best ? depths[best[0]]! + 1 : 0);
  return depths;
}
