import type { Reshaping } from '../../shared/folder';
import { parentTopic } from '../../shared/topic-names';
import type { Library } from '../library/library';
import { readPreferences } from '../library/preferences';
import { topicPaths } from '../topics/tree';
import { preferredShape } from './grow';
import { mergeFolder } from './merge';
import { PINNED } from './placements';
import { folderSizes } from './sizes';
import { applySplit, planSplit } from './split';
import { folderTree, type FolderTree, type StoredFolder } from './tree';

type Offer = Pick<Reshaping, 'kind' | 'folderId'>;

function canMerge(tree: FolderTree, folder: StoredFolder, size: number): boolean {
  const pinned = `SELECT count(*) FROM placements WHERE folder_id = ? AND reason IN ${PINNED}`;
  return (
    !folder.isOwn &&
    (folder.parentId !== null || size === 0) &&
    tree.children(folder.id).length === 0 &&
    tree.library.number(pinned, folder.id) === 0
  );
}

/** The splits and merges that the size limits call for, where the user has not decided otherwise. */
export function findOffers(library: Library): Offer[] {
  const tree = folderTree(library);
  const shape = preferredShape(tree);
  const sizes = folderSizes(library);
  // A folder of a narrowest topic cannot split, however large, so its members need not be read.
  const branches = new Set(topicPaths().map(parentTopic));
  return tree.all.flatMap((folder): Offer[] => {
    if (folder.topic === null || folder.settled) return [];
    const size = sizes.of(folder.id);
    if (size < shape.min && canMerge(tree, folder, size)) {
      return [{ kind: 'merge', folderId: folder.id }];
    }
    const canSplit =
      size > shape.max && branches.has(folder.topic) && planSplit(tree, folder, shape).size > 0;
    return canSplit ? [{ kind: 'split', folderId: folder.id }] : [];
  });
}

export function acceptOffers(library: Library): void {
  const tree = folderTree(library);
  const shape = preferredShape(tree);
  // Merges go first: a split may hand bookmarks to a folder that was too small until then.
  const offers = findOffers(library).sort((a, b) => a.kind.localeCompare(b.kind));
  for (const { kind, folderId } of offers) {
    const folder = tree.get(folderId);
    if (kind === 'merge') mergeFolder(tree, folder, 'automatically');
    else applySplit(tree, folder, planSplit(tree, folder, shape));
  }
}

/** Call after folder sizes change, inside the same transaction. */
export function reshapeIfAutomatic(library: Library): void {
  if (readPreferences(library).reshapeAutomatically) acceptOffers(library);
}
