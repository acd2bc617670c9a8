import type { Input, Result } from '../../shared/commands';
import { IN_LIST_ORDER, TAGS } from '../bookmarks/describe';
import { folderTree } from '../folders/tree';
import type { ExportBookmark, ExportFolder } from '../formats/export-tree';
import { writeBookmarks, writeWhole } from '../formats/write';
import type { Context } from '../host/context';
import { idRange } from '../library/ids';
import { list, type Library } from '../library/library';
import { openSnapshot } from '../library/snapshot';
import { refuseProtected } from './guard';
import { libraryFile } from './library-file/write';

type Request = Input<'transfer.export'>;
type Stored = [
  url: string,
  title: string,
  note: string,
  added: number | null,
  tags: string[],
  site?: string,
];

const ROWS_AT_ONCE = 500;

const hasTags = (library: Library): boolean => library.number('SELECT 1 FROM tags LIMIT 1') > 0;

function* bookmarksOf(
  library: Library,
  ids: number[],
  icons: Map<string | undefined, string>,
): Generator<ExportBookmark> {
  const tags = library.remember(hasTags) ? TAGS : 'json_array()';
  const stored = `json_array(url, title, note, added, ${tags}${icons.size > 0 ? ', site' : ''})`;
  for (let at = 0; at < ids.length; at += ROWS_AT_ONCE) {
    const these = list(ids.slice(at, at + ROWS_AT_ONCE));
    for (const [url, title, note, added, tags, site] of library.gather<Stored>(
      stored,
      IN_LIST_ORDER,
      these,
    ))
      yield { url, title, note, added, tags, icon: icons.get(site) };
  }
}

/** Returns how many bookmarks were written. Each folder's are read when the writer comes to it. */
async function writeTree(
  library: Library,
  path: string,
  { format, folderId, ids }: Request,
): Promise<number> {
  const tree = folderTree(library);
  const selected = ids && new Set(ids);
  // A bookmark in two folders counts once.
  const isExported = new Uint8Array(idRange(library));
  const icons = new Map(
    format === 'html' ? library.tuples<[string, string]>('SELECT site, image FROM icons') : [],
  );
  const exportOf = ({ id, name }: { id: number; name: string }): ExportFolder[] => {
    const members = library
      .ids('SELECT bookmark_id FROM placements WHERE folder_id = ? ORDER BY bookmark_id', id)
      .filter((member) => selected?.has(member) ?? true);
    for (const member of members) isExported[member] = 1;
    const folders = childrenOf(id);
    const isWanted = members.length + folders.length > 0 || (!selected && tree.get(id).isOwn);
    return isWanted ? [{ name, folders, bookmarks: bookmarksOf(library, members, icons) }] : [];
  };
  const childrenOf = (parentId: number | null): ExportFolder[] =>
    tree.sortedChildren(parentId).flatMap(exportOf);
  const folders = folderId === undefined ? childrenOf(null) : exportOf(tree.get(folderId));
  // Bookmarks that were selected in the Trash are in no folder.
  const loose = library.ids(
    `SELECT bookmarks.id FROM ${IN_LIST_ORDER} WHERE trashed_from IS NOT NULL`,
    list(selected ?? []),
  );
  await writeBookmarks(path, format, {
    name: 'CaterBook',
    folders,
    bookmarks: bookmarksOf(library, loose, icons),
  });
  return isExported.reduce((count, one) => count + one, loose.length);
}

export async function exportBookmarks(
  { library, files }: Context,
  request: Request,
): Promise<Result<'transfer.export'>> {
  const { path } = files.get(request.file);
  refuseProtected(library, path);
  const isWhole = request.format === 'json' && request.folderId === undefined && !request.ids;
  const snapshot = openSnapshot(library.directory);
  try {
    if (!isWhole) return { bookmarks: await writeTree(snapshot, path, request) };
    await writeWhole(path, libraryFile(snapshot));
    return { bookmarks: snapshot.number('SELECT count(*) FROM bookmarks') };
  } finally {
    snapshot.close();
  }
}
