import { fillGaps } from '../bookmarks/fill-gaps';
import {
  addTags,
  BOOKMARK_COLUMNS,
  bookmarkValues,
  findBookmark,
  keepIcon,
} from '../bookmarks/store';
import { Filer, type Filing } from '../filing/filer';
import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';
import { markStale } from '../search/block-store';
import { insertInBulk } from './bulk';
import type { Arrival } from './plan';
import { addEntry, detailsOf, ENTRY_COLUMNS } from './source-store';

/** A new bookmark, which is in no folder yet. */
export interface Unplaced {
  id: number;
  filing: Filing;
}

/** Tells the first arrival of each address that the library lacks from all the others. */
function separateNew(
  library: Library,
  arrivals: Arrival[],
): Record<'firsts' | 'repeats', Arrival[]> {
  const isEmpty = library.number('SELECT max(id) FROM bookmarks') === 0;
  const seen = new Set<string>();
  const [firsts, repeats]: [Arrival[], Arrival[]] = [[], []];
  for (const arrival of arrivals) {
    const { identity } = arrival;
    const isNew = !seen.has(identity) && (isEmpty || findBookmark(library, identity) === undefined);
    if (isNew) seen.add(identity);
    (isNew ? firsts : repeats).push(arrival);
  }
  return { firsts, repeats };
}

function insertBookmarks(library: Library, arrivals: Arrival[], fresh: boolean): Unplaced[] {
  const count = arrivals.length;
  const firstId = library.number("SELECT seq FROM sqlite_sequence WHERE name = 'bookmarks'") + 1;
  // One that was in the library when the import was planned has not been filed.
  const unplaced = arrivals.map(({ entry, filing }, at) => ({
    id: firstId + at,
    filing: filing ?? new Filer(library).file(entry),
  }));
  insertInBulk(library, { table: 'bookmarks', columns: BOOKMARK_COLUMNS, count }, (add) =>
    arrivals.forEach(({ entry, identity, site }, at) => {
      const { url, title, note } = entry;
      const { topic, signature } = unplaced[at]!.filing;
      const added = entry.added ?? (fresh ? Date.now() : null);
      add(bookmarkValues({ identity, site, url, title, note, added, topic, signature, fresh }));
    }),
  );
  markStale(library, firstId, count);
  return unplaced;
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
  const unplaced = insertBookmarks(library, firsts, fresh);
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
