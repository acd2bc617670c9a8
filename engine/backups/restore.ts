import { copyFileSync, chmodSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Input } from '../../shared/commands';
import type { Restored } from '../../shared/commands/backups';
import { UserError } from '../../shared/errors';
import type { Context } from '../host/context';
import { quoted, releaseClosedFiles, valueOf, withConnection } from '../library/connection';
import { isSound, markDamaged } from '../library/failures';
import { migrate } from '../library/migrate';
import { isKnownDamaged } from '../library/open';
import { damageMarkPath, libraryPath } from '../library/paths';
import { copyDatabase, createBackup } from './create';
import { recoverBookmarks } from './recover';
import * as store from './store';

const isGood = (backup: store.StoredBackup): boolean =>
  store.describeBackup(backup).bookmarks !== null && isSound(backup.path);

/** The name is only looked up among those in the folder, so it can lead nowhere else. */
function choose(directory: string, name: string | undefined): store.StoredBackup | undefined {
  const backups = store.storedBackups(directory);
  if (name === undefined) return backups.find(isGood);
  const named = backups.find((backup) => [backup.name, basename(backup.path)].includes(name));
  if (!named) throw new UserError(`There is no backup named ${name}. See “caterbook backups”.`);
  if (!isGood(named)) throw new UserError('That backup is damaged. Choose another.');
  return named;
}

/** Puts a backup in the library's place, or begins anew when a damaged library has none. */
export async function restore(
  context: Context,
  { name, keepHistory }: Input<'backups.restore'>,
): Promise<Restored> {
  const { directory } = context;
  const path = libraryPath(directory);
  const chosen = choose(directory, name);
  const isDamaged = isKnownDamaged(directory) || (existsSync(path) && !isSound(path));
  if (!chosen && !isDamaged) throw new UserError('There is no good backup of this library.');
  const from = chosen ? store.describeBackup(chosen) : null;

  let setAside: string | null = null;
  let wayBack: string | null = null;
  const draft = store.newDraft(directory);
  try {
    if (chosen) copyFileSync(chosen.path, draft);
    chmodSync(draft, 0o600);
    withConnection(draft, { readOnly: false }, (restored) => {
      migrate(restored);
      // Undo would otherwise take back whatever happened to be done last before the backup.
      if (!keepHistory) restored.exec('DELETE FROM undo_statements; DELETE FROM undo_steps');
    });
    await context.reopen(async () => {
      if (isDamaged) setAside = await replaceDamaged(directory, draft);
      else wayBack = await replaceSound(directory, draft);
    });
  } finally {
    store.discardDraft(draft);
  }
  return { from, wayBack, setAside, recovered: await recoverBookmarks(context, setAside) };
}

/**
 * Through SQLite, so that other processes with the library open see it as one more commit.
 * Returns the name of the backup of what it replaced.
 */
async function replaceSound(directory: string, draft: string): Promise<string> {
  const path = libraryPath(directory);
  // A library of an older format is brought up to date, and one of a newer format is refused.
  withConnection(path, { readOnly: false }, (present) =>
    migrate(present, (old) => store.backUpBeforeUpdate(old, directory)),
  );
  const present = await createBackup(directory, 'before-restore');
  withConnection(draft, { readOnly: false }, (restored) => {
    // SQLite copies into a library that has a log only from pages of the same size.
    const pageSize = 'SELECT * FROM pragma_page_size';
    const wanted = withConnection(path, { readOnly: true }, (open) => valueOf(open, pageSize));
    if (valueOf(restored, pageSize) !== wanted) {
      restored.exec(`PRAGMA page_size = ${wanted as number}; VACUUM`);
    }
    // Preferences stay, so consent that was withdrawn is not given again. Counters stay too, so
    // that no id which a window still holds comes to mean something else. Revisions are new, so
    // that no other process takes what it has worked out for still true.
    restored.exec(`
      ATTACH ${quoted(present.path)} AS present;
      BEGIN;
      DELETE FROM main.settings;
      INSERT INTO main.settings SELECT * FROM present.settings;
      DELETE FROM main.sqlite_sequence AS old WHERE seq < (SELECT seq FROM present.sqlite_sequence WHERE name = old.name);
      INSERT INTO main.sqlite_sequence SELECT * FROM present.sqlite_sequence
        WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);
      UPDATE main.search_revisions SET revision = random();
      COMMIT;
    `);
  });
  await copyDatabase(draft, path);
  return present.name;
}

/** The mark goes last, so after a kill at any step the library still asks to be restored. */
async function replaceDamaged(directory: string, draft: string): Promise<string | null> {
  const path = libraryPath(directory);
  // Whether consent was withdrawn since the backup is not known, so it is asked for again.
  withConnection(draft, { readOnly: false }, (restored) =>
    restored.exec(`DELETE FROM settings WHERE key = 'network' AND value = '"allowed"'`),
  );
  markDamaged(directory);
  await releaseClosedFiles();
  const folder = join(directory, `damaged-${store.timeForName()}`);
  const files = [path, `${path}-wal`, `${path}-shm`, `${path}-journal`].filter(existsSync);
  if (files.length > 0) mkdirSync(folder, { mode: 0o700 });
  for (const file of files) renameSync(file, join(folder, basename(file)));
  store.moveDraft(draft, path);
  rmSync(damageMarkPath(directory));
  return files.length > 0 ? folder : null;
}
