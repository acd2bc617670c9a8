import { list, LIST, type Library } from './library';
import type { REVISED_COLUMNS } from './migrations/002-search';

/**
 * For what is worked out from a few columns of every bookmark. `library.remember` would forget it
 * at any change; this keeps it until those columns change, or a bookmark is added or deleted.
 */
export function keptWhileSame<Value>(
  columns: (typeof REVISED_COLUMNS)[number][],
  derive: (library: Library) => Value,
): (library: Library) => Value {
  const kept = new WeakMap<Library, { state: string; value: Value }>();
  const current = (library: Library): Value => {
    // No trigger slows an import: new bookmarks show in the count, and in the last id given out.
    const [state = ''] = library.column<string>(
      `SELECT concat_ws(' ', group_concat(revision), (SELECT count(*) FROM bookmarks),
         (SELECT seq FROM sqlite_sequence WHERE name = 'bookmarks'))
       FROM search_revisions WHERE name IN ${LIST}`,
      list(columns),
    );
    if (kept.get(library)?.state !== state) kept.set(library, { state, value: derive(library) });
    return kept.get(library)!.value;
  };
  return (library) => library.remember(current);
}
