import { fillGaps } from '../bookmarks/fill-gaps';
import { addTags, findBookmark, keepIcon } from '../bookmarks/store';
import { Filer, type Filing } from '../filing/filer';
import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';
import { insertInBulk } from './bulk';
import { insertBookmarks, separateNew } from './new-bookmarks';
import type { Arrival } from './plan';
import { addEntry, detailsOf, ENTRY_COLUMNS } from './source-store';

/** A new bookmark, which is in no folder yet. */
export interface Unplaced {
  id: number;
  filing: Filing;
}

function storeFirsts(library: Library, arrivals: Arrival[], fresh: boolean): Unplaced[] {
  // One that was in the library when the import was planned has not been filed.
  const filings = arrivals.map(({ entry, filing }) => filing ?? new Filer(library).file(entry));
  const firstId = insertBookmarks(library, arrivals.length, (at) => {
    const { entry, identity, site } = arrivals[at]!;
    const { url, title, note } = entry;
    const { topic, signature } = filings[at]!;
    const added = entry.added ?? (fresh ? Date.now() : null);
    return { identity, site, url, title, note, added, topic, signature, fresh };
  });
  return filings.map((filing, at) => ({ id: firstId + at, filing }));
}

function keepExtras(library: Library, id: number, { entry, site }: Arrival): void {
  if (entry.tags.length > 0) addTags(library, id, entry.tags);
  if (entry.icon) keepIcon(library, site, entry.icon);
}

/**
 * Stores what is new in a source, as bookmarks or as further entries of those that there are.
 * The library may have changed since the import was planned, so every address is looked up again.
 */
export function storeArrivals(
  library: Library,
  arrivals: Arrival[],
  { folderOf, fresh }: { folderOf: (entry: Entry) => number; fresh: boolean },
): Unplaced[] {
  const { firsts, repeats } = separateNew(library, arrivals);
  const unplaced = storeFirsts(library, firsts, fresh);
  insertInBulk(library, { table: 'entries', columns: ENTRY_COLUMNS, count: firsts.length }, (add) =>
    firsts.forEach((arrival, at) => {
      const { entry } = arrival;
      const { id } = unplaced[at]!;
      add([id, folderOf(entry), entry.url, entry.title, detailsOf(entry)]);
      keepExtras(library, id, arrival);
    }),
  );
  for (const arrival of repeats) {
    const { entry } = arrival;
    const id = findBookmark(library, arrival.identity)!;
    addEntry(library, id, folderOf(entry), { ...entry, details: detailsOf(entry) });
    fillGaps(library, id, entry);
    keepExtras(library, id, arrival);
  }
  return unplaced;
}
