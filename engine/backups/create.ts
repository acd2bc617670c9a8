import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { backup } from '@photostructure/sqlite';
import type { BackupReason } from '../../shared/commands/backups';
import { connect, mapIntoMemory, quoted, valueOf, withConnection } from '../library/connection';
import { explainFailure, markDamaged } from '../library/failures';
import { libraryPath } from '../library/paths';
import { DAY_MS } from './rotation';
import { discardDraft, keepDraft, newDraft, storedBackups, type StoredBackup } from './store';

/** A library that has grown by this factor, as after an import, does not wait for the next day. */
const MUCH_LARGER = 1.5;

/** Copies one consistent state on another thread. The target changes all at once or not at all. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  const source = connect(from, { readOnly: true });
  try {
    await backup(source, to, { rate: -1 });
  } finally {
    source.close();
  }
}

/** One table at a time, so that the window is answered in between. */
async function tablesAreSound(path: string): Promise<boolean> {
  const copy = connect(path, { readOnly: true });
  try {
    mapIntoMemory(copy);
    const tables = "SELECT json_group_array(name) FROM sqlite_schema WHERE type = 'table'";
    for (const name of JSON.parse(valueOf(copy, tables) as string) as string[]) {
      const verdict = valueOf(copy, `SELECT * FROM pragma_integrity_check(${quoted(name)})`);
      if (verdict !== 'ok') return false;
      await setImmediate();
    }
    return true;
  } finally {
    copy.close();
  }
}

export async function createBackup(directory: string, reason: BackupReason): Promise<StoredBackup> {
  let draft: string | undefined;
  try {
    draft = newDraft(directory);
    await copyDatabase(libraryPath(directory), draft);
    // Without a log, a backup is one file, and reading it leaves nothing beside it.
    withConnection(draft, { readOnly: false }, (copy) => copy.exec('PRAGMA journal_mode = DELETE'));
    // A damaged copy must never push out a good one. The very first has none to push out.
    const isFirst = reason === 'automatic' && storedBackups(directory).length === 0;
    if (!isFirst && !(await tablesAreSound(draft))) throw markDamaged(directory);
    return keepDraft(draft, directory, reason);
  } catch (error) {
    throw explainFailure(error, directory);
  } finally {
    if (draft) discardDraft(draft);
  }
}

function isDue(directory: string): boolean {
  const path = libraryPath(directory);
  const bytes = withConnection(path, { readOnly: false }, (library) =>
    valueOf(
      library,
      'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size, bookmarks LIMIT 1',
    ),
  ) as number | null;
  // A library without bookmarks needs none.
  if (bytes === null) return false;
  // One from the future was made under a wrong clock, and must not hold up the others.
  const newest = storedBackups(directory).find(({ time }) => time <= Date.now());
  if (!newest) return true;
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false });
  const changed = Math.max(statSync(path).mtimeMs, log?.size ? log.mtimeMs : 0);
  const copy = statSync(newest.path);
  const isStale = Date.now() - newest.time > DAY_MS && changed > copy.mtimeMs;
  return isStale || bytes > copy.size * MUCH_LARGER;
}

export async function backUpIfDue(directory: string): Promise<boolean> {
  if (!isDue(directory)) return false;
  // Closed last, since the backup's own connection only reads, and could not remove the log.
  const library = connect(libraryPath(directory));
  const backup = createBackup(directory, 'automatic').finally(() => library.close());
  try {
    // Closing would have to write the log into the library, and this thread is free meanwhile.
    library.exec('PRAGMA wal_checkpoint(PASSIVE)');
  } finally {
    await backup;
  }
  return true;
}
