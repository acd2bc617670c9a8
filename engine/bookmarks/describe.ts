import type { Bookmark, BookmarkDetails, Health, SourceEntry } from '../../shared/bookmark';
import { folderTree } from '../folders/tree';
import { list, type Library } from '../library/library';

/** Columns for a query over `bookmarks`, each a JSON array. */
export const TAGS = '(SELECT json_group_array(tag) FROM tags WHERE bookmark_id = bookmarks.id)';
export const FOLDER_IDS =
  '(SELECT json_group_array(folder_id) FROM placements WHERE bookmark_id = bookmarks.id)';
/** The bookmarks of a list of ids, in its order. */
export const IN_LIST_ORDER =
  'json_each(?) wanted CROSS JOIN bookmarks ON bookmarks.id = wanted.value';

const SOURCES = `(
  SELECT json_group_array(json_array(
    sources.name, entries.url, entries.title, json(source_folders.path), gone
  ))
  FROM entries JOIN source_folders ON source_folders.id = source_folder_id
  JOIN sources ON sources.id = source_id WHERE bookmark_id = bookmarks.id)`;

type StoredSource = [name: string, url: string, title: string, folder: string[], gone: number];
type Stored = [
  id: number,
  url: string,
  title: string,
  note: string,
  added: number | null,
  topic: string | null,
  health: Health | null,
  tags: string[],
  folderIds: number[],
  sources: StoredSource[],
];

const describeSource = ([name, url, title, folder, gone]: StoredSource): SourceEntry => ({
  name,
  url,
  title,
  folder,
  gone: gone === 1,
});

export function describeBookmarks(library: Library, ids: number[]): Bookmark[] {
  const tree = folderTree(library);
  return library
    .gather<Stored>(
      `json_array(bookmarks.id, url, title, note, added, topic, health, ${TAGS}, ${FOLDER_IDS}, ${SOURCES})`,
      IN_LIST_ORDER,
      list(ids),
    )
    .map(([id, url, title, note, added, topic, health, tags, folderIds, sources]) => ({
      id,
      url,
      title,
      note,
      tags,
      added: added === null ? null : new Date(added).toISOString(),
      topic,
      folders: folderIds.map((folderId) => tree.path(folderId)),
      sources: sources.map(describeSource),
      health,
    }));
}

export function bookmarkDetails(library: Library, id: number): BookmarkDetails | null {
  const [bookmark] = describeBookmarks(library, [id]);
  if (!bookmark) return null;
  const folderIds = library.column<number>(
    'SELECT folder_id FROM placements WHERE bookmark_id = ?',
    id,
  );
  const formerAddresses = library.column<string>(
    'SELECT url FROM former_addresses WHERE bookmark_id = ?',
    id,
  );
  return { ...bookmark, folderIds, trashed: folderIds.length === 0, formerAddresses };
}
