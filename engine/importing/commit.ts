import { fillGaps } from '../bookmarks/fill-gaps';
import { addTags } from '../bookmarks/store';
import { placeFiling } from '../filing/place-filing';
import { growTree } from '../folders/grow';
import { reshapeIfAutomatic } from '../folders/offers';
import { countTopics } from '../folders/subtopics';
import { folderTree, type FolderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { storeArrivals, type Unplaced } from './arrivals';
import { keepSourceFolders } from './keep-folders';
import { placeInBulk } from './new-bookmarks';
import { changesNothing, type ImportPlan } from './plan';
import { detailsOf, ensureSource, sourceFolderFinder } from './source-store';
import { summaryOf, type Summary } from './summary';
import { markVanished } from './vanished';

interface Committed {
  summaries: Summary[];
  addedIds: number[];
}

interface Stored {
  summary: Summary;
  unplaced: Unplaced[];
  /** The bookmarks that were moved or renamed in the source. */
  movedIds: number[];
}

/** Stores planned imports, inside the caller's transaction. */
export function commitImports(
  library: Library,
  plans: ImportPlan[],
  keepFolders: boolean,
): Committed {
  const stored = plans.map((plan) => storePlan(library, plan));
  const added = ([] as Unplaced[]).concat(...stored.map(({ unplaced }) => unplaced));
  const tree = folderTree(library);
  const movedIds = stored.flatMap((it) => it.movedIds);
  const kept = keepFolders ? keepSourceFolders(tree, plans, movedIds) : undefined;
  placeAll(tree, kept ? added.filter(({ id }) => !kept.has(id)) : added);
  reshapeIfAutomatic(library);
  return { summaries: stored.map(({ summary }) => summary), addedIds: added.map(({ id }) => id) };
}

function placeAll(tree: FolderTree, unplaced: Unplaced[]): void {
  const byTopic = unplaced.filter(({ folderId }) => folderId === undefined);
  growTree(tree, countTopics(byTopic.map(({ topic }) => topic)));
  placeInBulk(tree.library, unplaced.length, (put) => {
    for (const bookmark of unplaced) placeFiling(tree, bookmark.id, bookmark, put);
  });
}

function storePlan(library: Library, plan: ImportPlan): Stored {
  const { source, reading, arrivals, purged } = plan;
  const sourceId = ensureSource(library, source, reading.format);
  const folderOf = sourceFolderFinder(library, sourceId);
  // In the source's order, which is how its tree is shown.
  for (const { entry } of arrivals) folderOf(entry);
  // On a source's first import every link is new, and a mark on all of them would say nothing.
  const fresh =
    source.isLive && library.number('SELECT changed FROM sources WHERE id = ?', sourceId) > 0;
  const unplaced = storeArrivals(library, plan, { folderOf, fresh });
  storeAmendments(library, plan);
  const stamp = 'UPDATE sources SET changed = ? WHERE id = ? AND (changed IS NULL OR ?)';
  library.run(stamp, Date.now(), sourceId, +!changesNothing(plan));
  const added = unplaced.length;
  const duplicates = reading.entries.length - added - purged;
  return {
    summary: summaryOf(reading, { added, purged, duplicates }),
    unplaced,
    movedIds: markVanished(library, sourceId, plan),
  };
}

function storeAmendments(library: Library, { amended }: ImportPlan): void {
  const amend = 'UPDATE entries SET details = ? WHERE id = ? RETURNING bookmark_id';
  for (const [entryId, entry] of amended) {
    for (const id of library.column<number>(amend, detailsOf(entry), entryId)) {
      fillGaps(library, id, { ...entry, title: '' });
      addTags(library, id, entry.tags);
    }
  }
}
