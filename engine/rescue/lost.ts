import { type Library, LIST, list } from '../library/library';
import { WEB_BOOKMARK } from '../pages/checks';
import { isKnownAsPrivate } from '../pages/private-sites';
import { isUntitled } from '../pages/untitled';

/** A link that still leads to the lost address. */
export interface Backlink {
  from: string;
  text: string;
  around: string;
  fragment: string;
}

/** What is known of a lost page. The search adds to it. */
export interface Lost {
  id: number;
  url: string;
  title: string;
  added: number | null;
  /** The names that the user, the browsers and the page itself gave it. */
  titles: string[];
  /** Its text, from the saved copy or else from the archive. */
  text: string;
  /** Where the saved copy came from, which a redirect may have put on another site. */
  savedFrom: string;
  backlinks: Backlink[];
}

export const deadIds = (library: Library): number[] =>
  library.ids(`SELECT id FROM bookmarks WHERE health = 'dead' AND ${WEB_BOOKMARK} ORDER BY id`);

export const webBookmarks = (library: Library, ids: number[]): { id: number; url: string }[] =>
  library
    .all<{ id: number; url: string }>(
      `SELECT id, url FROM bookmarks WHERE id IN ${LIST} AND ${WEB_BOOKMARK} ORDER BY id`,
      list(ids),
    )
    .filter(({ url }) => URL.canParse(url));

export function lostPage(library: Library, id: number): Lost | undefined {
  const [row] = library.all<Omit<Lost, 'titles' | 'backlinks'> & { identity: string }>(
    `SELECT id, url, identity, bookmarks.title, added, coalesce(text, '') AS text, coalesce(address, url) AS savedFrom
     FROM bookmarks LEFT JOIN pages ON bookmark_id = id WHERE id = ?`,
    id,
  );
  if (!row) return undefined;
  const { identity, ...known } = row;
  const titles = library.column<string>(
    'SELECT title FROM pages WHERE bookmark_id = ?1 UNION SELECT title FROM entries WHERE bookmark_id = ?1',
    id,
  );
  const backlinks = library.all<Backlink>(
    `SELECT url AS "from", text, around, '' AS fragment FROM page_mentions JOIN bookmarks ON id = bookmark_id WHERE target = ?`,
    identity,
  );
  return {
    ...known,
    titles: [...new Set([row.title, ...titles])].filter((title) => !isUntitled(title, row.url)),
    // A public page's signature may go to a search engine, and a private page's words must not.
    backlinks: backlinks.filter(
      ({ from }) => !isKnownAsPrivate(library, from) || isKnownAsPrivate(library, row.url),
    ),
  };
}
