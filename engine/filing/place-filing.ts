import { OTHERS_ID } from '../../shared/folder';
import { BY_USER, place, placeByTopic, type Reason } from '../folders/placements';
import type { FolderTree } from '../folders/tree';
import { list, LIST, type Library } from '../library/library';
import type { Placing } from './filer';

/** Places a bookmark that is in no folder. `put` is given each of its folders once. */
export function placeFiling(
  tree: FolderTree,
  id: number,
  { topic, second, folderId, reason }: Placing,
  put: typeof place = place,
): void {
  if (folderId !== undefined && tree.has(folderId)) {
    put(tree.library, id, folderId, reason);
    return;
  }
  const first = placeByTopic(tree, id, topic, reason, put);
  // A second topic never makes a folder of its own.
  const also = second === null ? undefined : tree.nearestTo(second);
  if (also && also.id !== first && topic !== null) put(tree.library, id, also.id, 'second');
}

/** Those of `ids` that are outside the Trash and that the user has not placed. */
export const refilable = (library: Library, ids: number[]): number[] =>
  library.ids(
    `SELECT bookmark_id FROM placements WHERE bookmark_id IN ${LIST}
     GROUP BY bookmark_id HAVING NOT max(reason IN ${BY_USER})`,
    list(ids),
  );

/** Moves a stored bookmark to where a new filing says, and tells whether its folders changed. */
export function applyFiling(tree: FolderTree, id: number, filing: Placing): boolean {
  const { library } = tree;
  const before = new Map(
    library.tuples<[number, Reason]>(
      'SELECT folder_id, reason FROM placements WHERE bookmark_id = ?',
      id,
    ),
  );
  // Finding nothing new is no reason to give up what a page's text once showed.
  if (filing.topic === null && filing.folderId === undefined && !before.has(OTHERS_ID))
    return false;
  library.run(
    'UPDATE bookmarks SET topic = ?1 WHERE id = ?2 AND topic IS NOT ?1',
    filing.topic,
    id,
  );
  let hasMoved = false;
  // Most stay where they are, and cost neither a write nor a line in the undo history.
  placeFiling(tree, id, filing, (_, __, folderId, reason) => {
    hasMoved ||= !before.has(folderId);
    if (before.get(folderId) !== reason) place(library, id, folderId, reason);
    before.delete(folderId);
  });
  for (const left of before.keys())
    library.run('DELETE FROM placements WHERE bookmark_id = ? AND folder_id = ?', id, left);
  return before.size > 0 || hasMoved;
}
