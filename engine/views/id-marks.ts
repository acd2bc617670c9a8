import { trashedIds } from '../bookmarks/trash';
import { idRange } from '../library/ids';
import type { Library } from '../library/library';

// A large set of bookmarks is an array of marks, indexed by id: many times faster than a `Set`.

export function markIds(library: Library, ids: number[]): Uint8Array {
  const marks = new Uint8Array(idRange(library));
  for (const id of ids) marks[id] = 1;
  return marks;
}

/** Marks every id but those in the Trash, and so also ids that no bookmark has. */
export function markOutsideTrash(library: Library): Uint8Array {
  const marks = new Uint8Array(idRange(library)).fill(1);
  for (const id of library.remember(trashedIds)) marks[id] = 0;
  return marks;
}

/** Takes the mark off the ids that have a value above zero, or off those that lack one. */
export function unmark(
  marks: Uint8Array,
  values: Uint8Array | Float32Array,
  those: 'having' | 'lacking',
): void {
  const having = those === 'having';
  for (let id = 0; id < marks.length; id++) if (values[id]! > 0 === having) marks[id] = 0;
}

export function markedIds(marks: Uint8Array): number[] {
  const ids: number[] = [];
  for (let id = 0; id < marks.length; id++) if (marks[id]) ids.push(id);
  return ids;
}
