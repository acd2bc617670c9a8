import type { View } from '../../shared/commands/views';
import { trashedIds } from '../bookmarks/trash';
import { duplicateGroups } from '../duplicates/groups';
import { folderTree } from '../folders/tree';
import { list, LIST, type Library } from '../library/library';
import { markOutsideTrash } from './id-marks';

const RECENT_MS = 30 * 24 * 3600 * 1000;

export const recentIds = (library: Library): number[] =>
  withoutTrashed(
    library,
    library.ids(
      `SELECT id FROM bookmarks WHERE added > ?1
       UNION ALL SELECT id FROM bookmarks WHERE fresh AND (added > ?1) IS NOT TRUE`,
      Date.now() - RECENT_MS,
    ),
  );

function withoutTrashed(library: Library, ids: number[]): number[] {
  const isOutside = markOutsideTrash(library);
  return ids.filter((id) => isOutside[id]);
}

export const idsInFolders = (library: Library, folderIds: number[]): number[] =>
  library.ids(`SELECT bookmark_id FROM placements WHERE folder_id IN ${LIST}`, list(folderIds));

export const idsInSourceFolders = (library: Library, sourceFolderIds: number[]): number[] =>
  library.ids(
    `SELECT bookmark_id FROM entries WHERE source_folder_id IN ${LIST}`,
    list(sourceFolderIds),
  );

export const idsOfTopics = (library: Library, topics: string[]): number[] =>
  library.ids(`SELECT id FROM bookmarks WHERE topic IN ${LIST}`, list(topics));

function idsInSource(library: Library, sourceId: number, folder: string[]): number[] {
  const folders = library
    .tuples<[number, string]>('SELECT id, path FROM source_folders WHERE source_id = ?', sourceId)
    .filter(([, path]) => {
      const names = JSON.parse(path) as string[];
      return folder.every((name, level) => names[level] === name);
    });
  return idsInSourceFolders(
    library,
    folders.map(([id]) => id),
  );
}

function idsInTopicView(library: Library, view: Extract<View, { kind: 'topic' }>): number[] {
  const [from = null, to = null] = view.added ?? [];
  // "0" follows "/", so the range holds just the topics below this one.
  return library.ids(
    `SELECT id FROM bookmarks
     WHERE (topic IS ?1 OR ?2 AND topic > ?1 || '/' AND topic < ?1 || '0')
       AND (?3 IS NULL OR added >= ?3 AND added < ?4)`,
    ...[view.topic, +view.withSubtopics, from, to],
  );
}

/** The bookmarks of a view, in no particular order and perhaps more than once. */
export function membersOfView(
  library: Library,
  view: Exclude<View, { kind: 'search' | 'all' }>,
): number[] {
  switch (view.kind) {
    case 'recent':
      return recentIds(library);
    case 'trash':
      return trashedIds(library);
    case 'duplicates':
      return duplicateGroups(library).flat();
    case 'folder': {
      const tree = folderTree(library);
      if (!tree.has(view.folderId)) return [];
      const folders = view.withSubfolders ? tree.subtree(view.folderId) : [tree.get(view.folderId)];
      return idsInFolders(
        library,
        folders.map(({ id }) => id),
      );
    }
    case 'tag':
      return withoutTrashed(
        library,
        library.ids('SELECT bookmark_id FROM tags WHERE tag = ?', view.tag),
      );
    case 'topic':
      return withoutTrashed(library, idsInTopicView(library, view));
    case 'source':
      return withoutTrashed(library, idsInSource(library, view.sourceId, view.folder));
    case 'health':
      return withoutTrashed(
        library,
        library.ids(`SELECT id FROM bookmarks WHERE health IN ${LIST}`, list(view.health)),
      );
  }
}
