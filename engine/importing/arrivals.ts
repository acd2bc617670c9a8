import { fillGaps } from '../bookmarks/fill-gaps';
import { addTags, findBookmark, keepIcon, type NewBookmark } from '../bookmarks/store';
import { Filer, type Filing, type Placing } from '../filing/filer';
import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';
import { refreshSearchBlocks } from '../search/block-store';
import { insertInBulk } from './bulk';
import { insertBookmarks, separateNew } from './new-bookmarks';
import type { Arrival, ImportPlan } from './plan';
import type { SharedFiler } from './shared-filer';
import { addEntry, detailsOf, ENTRY_COLUMNS } from './source-store';

/** A new bookmark, which is in no folder yet. */
export interface Unplaced extends Placing {
  id: number;
}

interface Destination {
  folderOf: (entry: Entry) => number;
  fresh: boolean;
}

/** Waits for the helper thread if need be. One that the library had when it was planned is filed now. */
function filingOf(library: Library, filer: SharedFiler, arrival: Arrival): Filing {
  while (!arrival.filing && filer.filed < filer.ordered) filer.advance();
  return (arrival.filing ??= new Filer(library).file(arrival.entry));
}

function keepExtras(library: Library, id: number, { entry, site }: Arrival): void {
  if (entry.tags.length > 0) addTags(library, id, entry.tags);
  if (entry.icon) keepIcon(library, site, entry.icon);
}

/** Each block is finished before the next is begun, which gives the helper time to file that. */
function storeFirsts(
  library: Library,
  firsts: Arrival[],
  filer: SharedFiler,
  { folderOf, fresh }: Destination,
): Unplaced[] {
  const unplaced: Unplaced[] = [];
  const count = firsts.length;
  const bookmarkAt = (at: number): NewBookmark => {
    const { entry, identity, site } = firsts[at]!;
    const { url, title, note } = entry;
    const { topic, signature } = filingOf(library, filer, firsts[at]!);
    const added = entry.added ?? (fresh ? Date.now() : null);
    return { identity, site, url, title, note, added, topic, signature, fresh };
  };
  insertInBulk(library, { table: 'entries', columns: ENTRY_COLUMNS, count }, (addEntryRow) =>
    insertBookmarks(library, count, bookmarkAt, (firstId, from, to) => {
      for (let at = from, id = firstId + from; at < to; at++, id++) {
        const arrival = firsts[at]!;
        const { entry } = arrival;
        addEntryRow([id, folderOf(entry), entry.url, entry.title, detailsOf(entry)]);
        keepExtras(library, id, arrival);
        const { topic, second, folderId, reason } = arrival.filing!;
        unplaced.push({ id, topic, second, folderId, reason });
        // Its signature is stored, and would take more memory than all the rest.
        arrival.filing = undefined;
      }
      refreshSearchBlocks(library);
    }),
  );
  return unplaced;
}

/**
 * Stores what is new in a source, as bookmarks or as further entries of those that there are.
 * The library may have changed since the import was planned, so every address is looked up again.
 */
export function storeArrivals(
  library: Library,
  { arrivals, filer }: ImportPlan,
  destination: Destination,
): Unplaced[] {
  const { firsts, repeats } = separateNew(library, arrivals);
  const unplaced = storeFirsts(library, firsts, filer, destination);
  for (const arrival of repeats) {
    const { entry } = arrival;
    const id = findBookmark(library, arrival.identity)!;
    addEntry(library, id, destination.folderOf(entry), { ...entry, details: detailsOf(entry) });
    fillGaps(library, id, entry);
    keepExtras(library, id, arrival);
  }
  return unplaced;
}
