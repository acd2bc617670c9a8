import { accessSync, constants, existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { libraryPath } from './paths';

/** Longer than another process needs to commit a very large import. */
export const LOCK_PATIENCE_MS = 60_000;

/** By SQLite's own wording, since the binding leaves out the result code when `all` fails. */
const FAILURES = {
  busy: /database is locked/,
  readOnly: /attempt to write a readonly database/,
  io: /disk I\/O error/,
  full: /database or disk is full/,
  cannotOpen: /unable to open database/,
  damaged:
    /disk image is malformed|malformed database schema|not a database|unsupported file format|fts5: corrupt|vtable constructor failed/,
};

export function sqliteFailureOf(error: unknown): keyof typeof FAILURES | undefined {
  const { code, message } = (error ?? {}) as NodeJS.ErrnoException;
  if (code !== 'ERR_SQLITE_ERROR') return undefined;
  const kinds = Object.keys(FAILURES) as (keyof typeof FAILURES)[];
  return kinds.find((kind) => FAILURES[kind].test(message));
}

export const connect = (path: string | URL, { readOnly = false } = {}): DatabaseSyncInstance =>
  new DatabaseSync(path, { timeout: LOCK_PATIENCE_MS, readOnly });

/** Whether a library lies in a read-only folder, where SQLite cannot make its log. */
export function isFrozen(directory: string): boolean {
  try {
    accessSync(directory, constants.W_OK);
    return false;
  } catch {
    return !existsSync(`${libraryPath(directory)}-wal`);
  }
}

/** SQLite does without a log when told that the file will not change. */
export function connectToRead(directory: string): DatabaseSyncInstance {
  const path = libraryPath(directory);
  const location = isFrozen(directory) ? new URL('?immutable=1', pathToFileURL(path)) : path;
  return connect(location, { readOnly: true });
}

/** For a long read in any order, which then copies no pages. What it reads counts as memory in use. */
export const mapIntoMemory = (database: DatabaseSyncInstance): void =>
  database.exec('PRAGMA mmap_size = 2000000000');

/** For short work outside the engine's own connection. */
export function withConnection<Result>(
  path: string,
  options: { readOnly: boolean },
  work: (database: DatabaseSyncInstance) => Result,
): Result {
  const database = connect(path, options);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/**
 * The value that a query gives. It makes no prepared statement: the binding keeps a closed
 * database's file open until those are collected, and Windows cannot move or delete an open file.
 */
export function valueOf(database: DatabaseSyncInstance, sql: string): unknown {
  let value: unknown;
  database.function('hand_over', (found: unknown) => ((value = found), null));
  database.exec(`SELECT hand_over((${sql}))`);
  return value;
}

/** Collects the prepared statements of closed databases, so that their files really close. */
export async function releaseClosedFiles(): Promise<void> {
  const [v8, vm] = [await import('node:v8'), await import('node:vm')];
  v8.setFlagsFromString('--expose-gc');
  (vm.runInNewContext('gc') as () => void)();
  await new Promise(setImmediate);
}
