import { purgedTest } from '../bookmarks/purged';
import { findBookmark } from '../bookmarks/store';
import type { Filing } from '../filing/filer';
import { ENTRIES_AT_ONCE, namesGiven } from '../filing/source-context';
import type { Entry, Reading } from '../formats/entry';
import { detached } from '../formats/fields';
import type { Progress } from '../host/jobs';
import { parseAddress, type Address } from '../library/address';
import { hasBookmarks } from '../library/ids';
import type { Library } from '../library/library';
import type { SharedFiler } from './shared-filer';
import { detailsOf, storedFolders, type Source } from './source-store';
import { StoredFolder } from './stored-folder';

/** An entry that its source did not have before. */
export interface Arrival extends Address {
  entry: Entry;
  /** Set, once `filer` has come to it, when the library had no bookmark for it. */
  filing: Filing | undefined;
}

interface Planning {
  source: Source;
  reading: Reading;
  filer: SharedFiler;
  isStoredAtOnce: boolean;
}

/** The difference between a source and what the library last saw in it, not yet stored. */
export interface ImportPlan extends Omit<Planning, 'isStoredAtOnce'> {
  arrivals: Arrival[];
  /** How many entries the user has deleted for good. */
  purged: number;
  vanishedIds: number[];
  returnedIds: number[];
  /** Entries whose note, tags or date the source has changed, by id. */
  amended: Map<number, Entry>;
}

function groupByFolder(entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  let [folder, group]: [Entry['folder'] | undefined, Entry[]] = [undefined, []];
  for (const entry of entries) {
    if (entry.folder !== folder) {
      folder = entry.folder;
      const path = JSON.stringify(folder);
      groups.set(path, (group = groups.get(path) ?? []));
    }
    group.push(entry);
  }
  return groups;
}

/** Works out what an import would change, run by run. */
class Planner {
  readonly plan: ImportPlan;
  private readonly isPurged: (identity: string) => boolean;
  private readonly isEmpty: boolean;
  /** One string for each site, since each would keep its whole parsed address alive. */
  private readonly sites = new Map<string, string>();

  constructor(
    private readonly library: Library,
    subject: Omit<Planning, 'isStoredAtOnce'>,
  ) {
    const changes = { arrivals: [], vanishedIds: [], returnedIds: [], amended: new Map() };
    this.plan = { ...subject, purged: 0, ...changes };
    this.isPurged = purgedTest(library);
    this.isEmpty = !hasBookmarks(library);
  }

  compare(stored: StoredFolder, links: Entry[]): void {
    const unfiled: Arrival[] = [];
    const wanted: number[] = [];
    links.forEach((entry, at) => {
      if (this.wasSeen(stored, entry)) return;
      const arrival = this.arrivalOf(entry);
      if (this.isEmpty || findBookmark(this.library, arrival.identity) === undefined) {
        if (this.isPurged(arrival.identity)) {
          this.plan.purged++;
          return;
        }
        unfiled.push(arrival);
        wanted.push(at);
      }
      this.plan.arrivals.push(arrival);
    });
    if (wanted.length === 0) return;
    this.plan.filer.order({ names: namesGiven(links[0]!), links, wanted }, (filings) =>
      unfiled.forEach((arrival, at) => (arrival.filing = filings[at])),
    );
  }

  /** What a damaged file lacks has not been deleted, and an export is no mirror of anything. */
  noteVanished(stored: StoredFolder): void {
    const { source, reading, vanishedIds } = this.plan;
    if (source.isLive && !reading.partial) for (const id of stored.unseen()) vanishedIds.push(id);
  }

  private wasSeen(stored: StoredFolder, entry: Entry): boolean {
    const known = stored.see(entry);
    if (known === undefined) return false;
    if (known === 'again') return true;
    const [id, , , details, gone] = known;
    if (gone) this.plan.returnedIds.push(id);
    if (details !== detailsOf(entry)) this.plan.amended.set(id, entry);
    return true;
  }

  private arrivalOf(entry: Entry): Arrival {
    const { identity, site } = parseAddress(entry.url);
    if (!this.sites.has(site)) this.sites.set(site, site);
    // Most identities are a part of their address, and need no memory of their own.
    const at = entry.url.indexOf(identity);
    const kept = at < 0 ? detached(identity) : entry.url.slice(at, at + identity.length);
    return { entry, identity: kept, site: this.sites.get(site)!, filing: undefined };
  }
}

/** Storing a link takes half as long as filing it, and a commit may wait a little for the rest. */
const filedDuringCommit = (links: number): number => links / 2 + 8000;

/**
 * Works in slices and writes nothing, so queries go on and cancelling has nothing to take back.
 * When the plan is stored at once, the helper thread goes on filing while it is.
 */
export async function planImport(
  library: Library,
  { source, reading, filer, isStoredAtOnce }: Planning,
  progress: Progress,
): Promise<ImportPlan> {
  const planner = new Planner(library, { source, reading, filer });
  let compared = 0;
  const backlog = (): number =>
    filer.ordered -
    filer.filed -
    (isStoredAtOnce && filer.isHelped ? filedDuringCommit(filer.ordered) : 0);
  const pause = (): Promise<void> | undefined => {
    progress.report((compared - Math.max(0, backlog())) / reading.entries.length);
    return progress.breathe();
  };
  const unvisited = storedFolders(library, source);
  for (const [path, entries] of groupByFolder(reading.entries)) {
    const stored = new StoredFolder(library, unvisited.get(path));
    unvisited.delete(path);
    for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
      const links = entries.slice(start, start + ENTRIES_AT_ONCE);
      planner.compare(stored, links);
      compared += links.length;
      await pause();
    }
    planner.noteVanished(stored);
  }
  for (const id of unvisited.values()) planner.noteVanished(new StoredFolder(library, id));
  while (backlog() > 0) {
    filer.advance();
    await pause();
  }
  filer.handOver();
  return planner.plan;
}

export const changesNothing = ({
  arrivals,
  vanishedIds,
  returnedIds,
  amended,
}: ImportPlan): boolean =>
  arrivals.length + vanishedIds.length + returnedIds.length + amended.size === 0;
