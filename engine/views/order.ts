import type { Sort } from '../../shared/commands/views';
import type { Library } from '../library/library';
import { keptWhileSame, type Revised } from '../library/revisions';
import { markIds } from './id-marks';

/** Each reads one index from end to end, so nothing is sorted when the user clicks a column. */
const inOrderOf = (...columns: Revised[]): ((library: Library) => number[]) =>
  keptWhileSame(columns, (library) =>
    library.ids(`SELECT id FROM bookmarks ORDER BY ${columns.join()}, id`),
  );

const ORDERS: Record<Sort['by'], (library: Library) => number[]> = {
  title: inOrderOf('title_key', 'site'),
  site: inOrderOf('site'),
  topic: inOrderOf('topic'),
  added: inOrderOf('added'),
};

export const NEWEST_FIRST: Sort = { by: 'added', descending: true };

/** The marked bookmarks in order. */
export function sortMarked(library: Library, marks: Uint8Array, sort: Sort): number[] {
  // Closing the gaps in a copy is quicker than filtering.
  const sorted = ORDERS[sort.by](library).slice();
  let kept = 0;
  for (let at = 0; at < sorted.length; at++) if (marks[sorted[at]!]) sorted[kept++] = sorted[at]!;
  sorted.length = kept;
  return sort.descending ? sorted.reverse() : sorted;
}

/** The ids in order, each once. */
export const sortIds = (library: Library, ids: number[], sort: Sort): number[] =>
  ids.length === 0 ? ids : sortMarked(library, markIds(library, ids), sort);
