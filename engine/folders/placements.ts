import { OTHERS_ID } from '../../shared/folder';
import type { Library } from '../library/library';
import { branchOf, ensureTopicFolder } from './topic-folders';
import type { FolderTree } from './tree';

/** Why a bookmark shows in a folder. */
export const REASONS = [
  'model', // its title and address
  'context', // the folder, tags or neighbours that it had in its source
  'page', // the text of its page
  'directory', // the Open Directory lists it
  'second', // it clearly has a second topic
  'lesson', // it is like what the user put there
  'kept', // it was there in an import whose folders were kept
  'user', // the user put it there
  'user-topic', // the user chose its topic, and it follows that topic through splits
] as const;
export type Reason = (typeof REASONS)[number];

/** Placements that no split or merge moves unasked. */
export const PINNED = "('user', 'kept')";
/** Placements that the user decided. Filing learns from them, and never overrules them. */
export const USER_REASONS: readonly Reason[] = ['user', 'kept', 'user-topic'];
export const BY_USER = `('${USER_REASONS.join("', '")}')`;

export function place(
  library: Library,
  bookmarkId: number,
  folderId: number,
  reason: Reason,
): void {
  library.run(
    'INSERT INTO placements VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET reason = excluded.reason',
    bookmarkId,
    folderId,
    reason,
  );
}

/** Where a topic's bookmarks go: its nearest folder, a new top-level one, or Others. */
function folderForTopic(tree: FolderTree, topic: string | null): number {
  if (topic === null) return OTHERS_ID;
  const nearest = tree.nearestTo(topic);
  if (nearest) return nearest.id;
  const branch = branchOf(topic);
  return tree.retired.has(branch) ? OTHERS_ID : ensureTopicFolder(tree, branch).id;
}

/** Returns the folder. */
export function placeByTopic(
  tree: FolderTree,
  bookmarkId: number,
  topic: string | null,
  reason: Reason,
  put: typeof place = place,
): number {
  const folderId = folderForTopic(tree, topic);
  put(tree.library, bookmarkId, folderId, reason);
  if (folderId === OTHERS_ID && topic !== null) {
    tree.library.run('UPDATE bookmarks SET topic = NULL WHERE id = ?', bookmarkId);
  }
  return folderId;
}
