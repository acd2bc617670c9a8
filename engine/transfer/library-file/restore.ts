import { purgedTest } from '../../bookmarks/purged';
import { addTags, findBookmark, insertBookmark, keepIcon } from '../../bookmarks/store';
import { trashBookmarks } from '../../bookmarks/trash';
import { refilable } from '../../filing/place-filing';
import { place, placeByTopic, USER_REASONS } from '../../folders/placements';
import { folderTree } from '../../folders/tree';
import { fillGaps } from '../../bookmarks/fill-gaps';
import { addEntry, ensureSource, sourceFolderFinder } from '../../importing/source-store';
import { summaryOf, type Summary } from '../../importing/summary';
import { identityOf, parseAddress } from '../../library/address';
import type { Library } from '../../library/library';
import { folderRestorer } from './folders';
import type { RestorePlan, SavedBookmark, SavedLibrary } from './plan';

/** Returns the ids of the sources' folders by their saved ids. No file starts any watching. */
function restoreSources(library: Library, { sources }: SavedLibrary): Map<number, number> {
  const folderIds = new Map<number, number>();
  for (const source of sources) {
    const sourceId = ensureSource(library, source, source.format, { wasChosen: false });
    library.run(
      'UPDATE sources SET changed = coalesce(changed, ?) WHERE id = ?',
      source.changed,
      sourceId,
    );
    const folderOf = sourceFolderFinder(library, sourceId);
    for (const { id, path, builtInLevels } of source.folders) {
      folderIds.set(id, folderOf({ folder: path, builtInLevels }));
    }
  }
  return folderIds;
}

function restoreLists(library: Library, saved: SavedLibrary): void {
  for (const { name, query } of saved.savedSearches) {
    library.run(
      `INSERT INTO saved_searches (name, query) SELECT ?1, ?2
       WHERE NOT EXISTS (SELECT 1 FROM saved_searches WHERE query = ?2 AND name = ?1)`,
      name,
      query,
    );
  }
  for (const { topic, deleted } of saved.retiredTopics) {
    library.run(
      `INSERT OR IGNORE INTO retired_topics SELECT ?1, ?2
       WHERE NOT EXISTS (SELECT 1 FROM folders WHERE topic = ?1)`,
      topic,
      +deleted,
    );
  }
  for (const digest of saved.deletedForGood) {
    library.run('INSERT OR IGNORE INTO purged_addresses VALUES (?)', digest);
  }
  for (const { site, image } of saved.icons) keepIcon(library, site, image);
}

function restoreHistory(
  library: Library,
  id: number,
  bookmark: SavedBookmark,
  sourceFolders: Map<number, number>,
): void {
  for (const {
    folder,
    url = bookmark.url,
    title = bookmark.title,
    details,
    gone,
  } of bookmark.entries) {
    const folderId = sourceFolders.get(folder);
    if (folderId !== undefined) addEntry(library, id, folderId, { url, title, details, gone });
  }
  for (const url of bookmark.formerAddresses) {
    const identity = identityOf(url);
    if (findBookmark(library, identity) !== undefined) continue;
    library.run('INSERT INTO former_addresses VALUES (?, ?, ?)', identity, url, id);
  }
}

const isSortedByUser = ({ placements, trashed }: SavedBookmark): boolean =>
  !trashed && placements.some(([, reason]) => USER_REASONS.includes(reason));

/**
 * Makes an empty library the saved one, inside the caller's transaction. Any other library gains
 * what it lacks, and keeps what its user has decided.
 */
export function restoreLibrary(
  library: Library,
  { saved, reading, damaged }: RestorePlan,
): Summary {
  const tree = folderTree(library);
  const folderOf = folderRestorer(tree, saved.folders);
  if (library.number('SELECT max(id) FROM bookmarks') === 0)
    for (const { id } of saved.folders) folderOf(id);
  const sourceFolders = restoreSources(library, saved);
  const isPurged = purgedTest(library);
  const trashedIds: number[] = [];
  const counts = { added: 0, duplicates: 0, purged: 0 };

  const placeAsSaved = (id: number, { placements, topic }: SavedBookmark): void => {
    const kept = placements.filter(([folder]) => folderOf(folder) !== undefined);
    for (const [folder, reason] of kept) place(library, id, folderOf(folder)!, reason);
    if (kept.length === 0) placeByTopic(tree, id, topic, 'model');
  };

  for (const bookmark of saved.bookmarks) {
    const address = parseAddress(bookmark.url);
    let id = findBookmark(library, address.identity);
    if (id !== undefined) {
      counts.duplicates++;
      fillGaps(library, id, bookmark);
      if (isSortedByUser(bookmark) && refilable(library, [id]).length > 0) {
        library.run('DELETE FROM placements WHERE bookmark_id = ?', id);
        library.run('UPDATE bookmarks SET topic = ? WHERE id = ?', bookmark.topic, id);
        placeAsSaved(id, bookmark);
      }
    } else if (isPurged(address.identity)) {
      counts.purged++;
      continue;
    } else {
      counts.added++;
      id = insertBookmark(library, { ...bookmark, ...address, fresh: false });
      placeAsSaved(id, bookmark);
      if (bookmark.trashed) trashedIds.push(id);
    }
    addTags(library, id, bookmark.tags);
    restoreHistory(library, id, bookmark, sourceFolders);
  }
  trashBookmarks(library, trashedIds);
  restoreLists(library, saved);
  return summaryOf({ ...reading, skipped: damaged > 0 ? { damaged } : {} }, counts);
}
