import { fillGaps } from '../../bookmarks/fill-gaps';
import { addTags, findBookmark } from '../../bookmarks/store';
import { trashBookmarks } from '../../bookmarks/trash';
import { refilable } from '../../filing/place-filing';
import { place, placeByTopic, USER_REASONS, type Reason } from '../../folders/placements';
import type { FolderTree } from '../../folders/tree';
import { insertInBulk } from '../../importing/bulk';
import { insertBookmarks, placeInBulk } from '../../importing/new-bookmarks';
import { addEntry, ENTRY_COLUMNS } from '../../importing/source-store';
import { identityOf } from '../../library/address';
import type { Library } from '../../library/library';
import type { SavedBookmark } from './plan';

/** The library's folders, and its sources' folders, by the ids that the file gives them. */
interface Destination {
  tree: FolderTree;
  folderOf: (savedId: number) => number | undefined;
  sourceFolders: Map<number, number>;
}

function placeAsSaved(
  { tree, folderOf }: Destination,
  id: number,
  { placements, topic }: SavedBookmark,
  put = place,
): void {
  const reasons = new Map<number, Reason>();
  for (const [savedId, reason] of placements) {
    const folderId = folderOf(savedId);
    if (folderId !== undefined) reasons.set(folderId, reason);
  }
  for (const [folderId, reason] of reasons) put(tree.library, id, folderId, reason);
  if (reasons.size === 0) placeByTopic(tree, id, topic, 'model', put);
}

type StoredEntry = Required<Parameters<typeof addEntry>[3]> & { folderId: number };

const entriesOf = ({ sourceFolders }: Destination, bookmark: SavedBookmark): StoredEntry[] =>
  bookmark.entries.flatMap(
    ({ folder, url = bookmark.url, title = bookmark.title, details, gone }) => {
      const folderId = sourceFolders.get(folder);
      return folderId === undefined ? [] : { folderId, url, title, details, gone };
    },
  );

function addExtras(library: Library, id: number, { tags, formerAddresses }: SavedBookmark): void {
  addTags(library, id, tags);
  for (const url of formerAddresses) {
    const identity = identityOf(url);
    if (findBookmark(library, identity) !== undefined) continue;
    library.run('INSERT INTO former_addresses VALUES (?, ?, ?)', identity, url, id);
  }
}

/** Stores bookmarks that the library lacks, as they were saved. */
export function restoreNew(destination: Destination, bookmarks: SavedBookmark[]): void {
  const { library } = destination.tree;
  const count = bookmarks.length;
  const firstId = insertBookmarks(library, count, (at) => ({ ...bookmarks[at]!, fresh: false }));
  const each = (store: (id: number, bookmark: SavedBookmark) => void): void =>
    bookmarks.forEach((bookmark, at) => store(firstId + at, bookmark));
  placeInBulk(library, count, (put) =>
    each((id, bookmark) => placeAsSaved(destination, id, bookmark, put)),
  );
  insertInBulk(library, { table: 'entries', columns: [...ENTRY_COLUMNS, 'gone'], count }, (add) =>
    each((id, bookmark) => {
      for (const { folderId, url, title, details, gone } of entriesOf(destination, bookmark)) {
        add([id, folderId, url, title, details, +gone]);
      }
    }),
  );
  each((id, bookmark) => addExtras(library, id, bookmark));
  trashBookmarks(
    library,
    bookmarks.flatMap(({ trashed }, at) => (trashed ? firstId + at : [])),
  );
}

const isSortedByUser = ({ placements, trashed }: SavedBookmark): boolean =>
  !trashed && placements.some(([, reason]) => USER_REASONS.includes(reason));

/** A bookmark that the library has gains what it lacks, and keeps what its user has decided. */
export function restoreKnown(destination: Destination, bookmark: SavedBookmark): void {
  const { library } = destination.tree;
  const id = findBookmark(library, bookmark.identity)!;
  fillGaps(library, id, bookmark);
  if (isSortedByUser(bookmark) && refilable(library, [id]).length > 0) {
    library.run('DELETE FROM placements WHERE bookmark_id = ?', id);
    library.run('UPDATE bookmarks SET topic = ? WHERE id = ?', bookmark.topic, id);
    placeAsSaved(destination, id, bookmark);
  }
  for (const entry of entriesOf(destination, bookmark))
    addEntry(library, id, entry.folderId, entry);
  addExtras(library, id, bookmark);
}
