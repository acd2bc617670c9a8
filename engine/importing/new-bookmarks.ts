import {
  BOOKMARK_COLUMNS,
  bookmarkValues,
  findBookmark,
  type NewBookmark,
} from '../bookmarks/store';
import type { place } from '../folders/placements';
import type { Address } from '../library/address';
import { hasBookmarks, lastIdOf } from '../library/ids';
import type { Library } from '../library/library';
import { BLOCK_SIZE, markStale } from '../search/block-store';
import { insertInBulk } from './bulk';

/** Tells the first arrival of each address that the library lacks from all the others. */
export function separateNew<Item extends Address>(
  library: Library,
  arrivals: Item[],
): Record<'firsts' | 'repeats', Item[]> {
  const isEmpty = !hasBookmarks(library);
  const seen = new Set<string>();
  const [firsts, repeats]: [Item[], Item[]] = [[], []];
  for (const arrival of arrivals) {
    const { identity } = arrival;
    const isNew = !seen.has(identity) && (isEmpty || findBookmark(library, identity) === undefined);
    if (isNew) seen.add(identity);
    (isNew ? firsts : repeats).push(arrival);
  }
  return { firsts, repeats };
}

/**
 * Stores many bookmarks, which the caller places. Their ids count up from the one returned.
 * `afterBlock` is called for those of each block of the search index.
 */
export function insertBookmarks(
  library: Library,
  count: number,
  bookmarkAt: (at: number) => NewBookmark,
  afterBlock?: (firstId: number, from: number, to: number) => void,
): number {
  const firstId = lastIdOf(library, 'bookmarks') + 1;
  insertInBulk(library, { table: 'bookmarks', columns: BOOKMARK_COLUMNS, count }, (add, flush) => {
    for (let from = 0, to; from < count; from = to) {
      to = Math.min(count, from + BLOCK_SIZE - ((firstId + from) % BLOCK_SIZE));
      for (let at = from; at < to; at++) add(bookmarkValues(bookmarkAt(at)));
      flush();
      markStale(library, firstId + from);
      afterBlock?.(firstId, from, to);
    }
  });
  return firstId;
}

/** Lets `fill` place `count` new bookmarks through `put`, each at most once in a folder. */
export function placeInBulk(
  library: Library,
  count: number,
  fill: (put: typeof place) => void,
): void {
  const columns = ['bookmark_id', 'folder_id', 'reason'];
  insertInBulk(library, { table: 'placements', columns, count }, (add) =>
    fill((_, id, folderId, reason) => add([id, folderId, reason])),
  );
}
