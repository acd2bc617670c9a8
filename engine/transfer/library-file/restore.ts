import { purgedTest } from '../../bookmarks/purged';
import { findBookmark, keepIcon } from '../../bookmarks/store';
import { folderTree } from '../../folders/tree';
import { separateNew } from '../../importing/new-bookmarks';
import { ensureSource, sourceFolderFinder } from '../../importing/source-store';
import { summaryOf, type Summary } from '../../importing/summary';
import { hasBookmarks } from '../../library/ids';
import type { Library } from '../../library/library';
import { restoreKnown, restoreNew } from './bookmarks';
import { folderRestorer } from './folders';
import type { RestorePlan, SavedLibrary } from './plan';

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
  if (!hasBookmarks(library)) for (const { id } of saved.folders) folderOf(id);
  const destination = { tree, folderOf, sourceFolders: restoreSources(library, saved) };
  const isPurged = purgedTest(library);
  const wanted = saved.bookmarks.filter(
    ({ identity }) => !isPurged(identity) || findBookmark(library, identity) !== undefined,
  );
  const { firsts, repeats } = separateNew(library, wanted);
  restoreNew(destination, firsts);
  for (const bookmark of repeats) restoreKnown(destination, bookmark);
  restoreLists(library, saved);
  const purged = saved.bookmarks.length - wanted.length;
  const counts = { added: firsts.length, duplicates: repeats.length, purged };
  return summaryOf({ ...reading, skipped: damaged > 0 ? { damaged } : {} }, counts);
}
