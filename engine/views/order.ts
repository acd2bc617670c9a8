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
  const sorted: number[] = [];
  for (const id of ORDERS[sort.by](library)) if (marks[id]) sorted.push(id);
  return sort.descending ? sorted.reverse() : sorted;
}

/** The ids in order, each once. */
export const sortIds = (library: Library, ids: number[], sort: Sort): number[] =>
  ids.length === 0 ? ids : sortMarked(library, markIds(library, ids), sort);
