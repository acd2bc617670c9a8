import { list, LIST, type Library } from './library';

/** A column of `bookmarks`, or the placements of the bookmarks that are in several folders. */
export type Revised = 'title_key' | 'site' | 'topic' | 'added' | 'copies';

/**
 * For what is worked out from a little of every bookmark. `library.remember` would forget it at any
 * change; this keeps it until what it reads changes, or a bookmark is added or deleted.
 */
export function keptWhileSame<Value>(
  reads: Revised[],
  derive: (library: Library) => Value,
): (library: Library) => Value {
  const kept = new WeakMap<Library, { state: string; value: Value }>();
  const current = (library: Library): Value => {
    // What a transaction shows may yet be taken back.
    if (library.database.isTransaction) return derive(library);
    // No trigger slows an import: new bookmarks show in the count, and in the last id given out.
    const [state = ''] = library.column<string>(
      `SELECT concat_ws(' ', group_concat(revision), (SELECT count(*) FROM bookmarks),
         (SELECT seq FROM sqlite_sequence WHERE name = 'bookmarks'))
       FROM search_revisions WHERE name IN ${LIST}`,
      list(reads),
    );
    if (kept.get(library)?.state !== state) kept.set(library, { state, value: derive(library) });
    return kept.get(library)!.value;
  };
  return (library) => library.remember(current);
}
