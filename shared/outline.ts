import { plural } from './plural';

export const USUAL_PAGE_LIMIT = 300;
export const MOST_PAGES = 10_000;

/** Why the reading of a site ended, or that it has not. */
export type Ending = 'reading' | 'complete' | 'limit' | 'stopped' | 'unanswered' | 'forbidden';

export interface OutlineFacts {
  /** The address that the reading began at. */
  start: string;
  /** The address and title of the home page. */
  home: string;
  title: string;
  /** A page that heads a larger site around this one. */
  above: string | null;
  size: number;
  limit: number;
  ending: Ending;
  /** Pages that were linked to and could not be read. */
  failed: number;
  /** Pages that robots.txt forbids. */
  forbidden: number;
  madeAt: number;
}

/** Rows come in reading order, each before its children. */
export interface OutlineRow {
  url: string;
  label: string;
  depth: number;
  bookmarkId: number | null;
}

export interface SiteHit extends Omit<OutlineRow, 'depth'> {
  /** The labels of the pages between the home page and this one. */
  path: string[];
  summary: string;
}

/** What the user should know about an outline that is not the whole of an ordinary site. */
export function shortfallsOf({ ending, size, limit, failed, forbidden }: OutlineFacts): string[] {
  if (ending === 'reading') return [];
  if (ending === 'forbidden')
    return ['The site does not allow crawling, so only this page was read.'];
  return [
    ending === 'limit' &&
      `The site has more pages than the limit of ${limit.toLocaleString('en')}.`,
    ending === 'stopped' && 'Reading was stopped before the end.',
    ending === 'unanswered' && 'The site stopped answering before the end.',
    ending === 'complete' && size + failed === 1 && 'This page links to no others on its site.',
    failed > 0 && `${plural(failed, 'linked page')} could not be read.`,
    forbidden > 0 && `The site’s robots.txt forbids ${plural(forbidden, 'page')}.`,
  ].filter((line) => line !== false);
}
