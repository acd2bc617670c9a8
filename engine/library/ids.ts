import type { Library } from './library';

/** One more than the highest id that a bookmark has, for arrays that are indexed by id. */
export const idRange = (library: Library): number =>
  library.number('SELECT max(id) FROM bookmarks') + 1;

/** The Trash counts too. */
export const hasBookmarks = (library: Library): boolean => idRange(library) > 1;

/** The last id that a table gave out, whether or not that row is still there. */
export const lastIdOf = (library: Library, table: string): number =>
  library.number('SELECT seq FROM sqlite_sequence WHERE name = ?', table);
