import { Watcher } from '../browsers/watcher';
import type { Reading } from '../formats/entry';
import { quietProgress } from '../host/jobs';
import type { Source } from '../importing/source-store';
import type { Library } from '../library/library';

async function announce(library: Library, ids: number[]): Promise<void> {
  const { describeBookmarks } = await import('../bookmarks/describe');
  for (const { id, url, title, folders } of describeBookmarks(library, ids)) {
    library.emit({ type: 'filed', id, url, title, folder: folders[0] ?? [] });
  }
}

/** Applies the difference between a reading and what the library last saw in its source. */
async function apply(
  library: Library,
  source: Source,
  reading: Reading,
  signal: AbortSignal,
): Promise<void> {
  // Loaded at the first change, so that a start at which nothing has changed stays small.
  const { changesNothing, planImport } = await import('../importing/plan');
  const { commitImports } = await import('../importing/commit');
  const { SharedFiler } = await import('../importing/shared-filer');
  library.checkForOutsideChanges();
  const plan = await SharedFiler.during(library, (filer) =>
    planImport(library, { source, reading, filer, isStoredAtOnce: false }, quietProgress(signal)),
  );
  signal.throwIfAborted();
  const [wasRead, keepsFolders] =
    library.tuples<[number, number]>(
      'SELECT changed IS NOT NULL, keeps_folders FROM sources WHERE location = ?',
      source.location,
    )[0] ?? [];
  if (wasRead && changesNothing(plan)) return;
  const { addedIds } = library.write(() => commitImports(library, [plan], !!keepsFolders));
  // What a source holds when it is first read is no news.
  if (wasRead) await announce(library, addedIds);
}

/** Keeps the library up to date with one source, outside the undo history. */
export function follow(
  library: Library,
  { location, name }: Omit<Source, 'isLive'>,
  onTrouble?: (message: string) => void,
): Watcher {
  const source = { location, name, isLive: true };
  const [fingerprint = null] = library.column<string | null>(
    'SELECT fingerprint FROM sources WHERE location = ?',
    location,
  );
  // These notes are no change to the library, and so make no view reload.
  const note = (column: 'fingerprint' | 'trouble', value: string | null): boolean =>
    library.run(
      `UPDATE sources SET ${column} = ?1 WHERE location = ?2 AND ${column} IS NOT ?1`,
      value,
      location,
    ).changes > 0;
  return new Watcher(location, fingerprint, {
    async read(reading, fingerprint, signal) {
      await apply(library, source, reading, signal);
      note('fingerprint', fingerprint);
    },
    trouble(message) {
      if (note('trouble', message)) library.emit({ type: 'featureChanged', feature: 'sources' });
      if (message) onTrouble?.(message);
    },
  });
}
