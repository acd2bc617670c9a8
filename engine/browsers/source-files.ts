import { hash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../shared/errors';
import type { Reading } from '../formats/entry';
import { codeOf } from '../formats/file-errors';
import type { ReadOptions } from '../formats/read';
import { placesDigest } from './places-digest';

const COARSEST_CLOCK_MS = 3000;

/** A signed-in Chromium profile keeps some or all of its bookmarks in a second file. */
const accountFile = (location: string): string[] =>
  basename(location) === 'Bookmarks' ? [join(dirname(location), 'AccountBookmarks')] : [];

/** For a browser's profile folder its bookmark file, since all else in it changes all day. */
export const narrowed = (path: string): string =>
  ['Bookmarks', 'places.sqlite', 'Bookmarks.plist']
    .map((name) => join(path, name))
    .find((file) => existsSync(file) && statSync(file).isFile()) ?? path;

/** The files whose change can be a change of bookmarks. */
export const filesOf = (location: string): string[] => [
  location,
  ...(basename(location) === 'Bookmarks' ? accountFile(location) : [`${location}-wal`]),
];

/** Differs after any write to a source, without reading it. */
export async function stampOf(location: string): Promise<string> {
  let isFolder = false as boolean;
  const stampOfFile = (path: string): Promise<string> =>
    stat(path).then((file) => {
      isFolder ||= file.isDirectory();
      // Where times are whole seconds, a second write can leave them as they were. Such a stamp
      // changes once more when it has aged.
      const isUnripe = file.ctimeMs % 1000 === 0 && Date.now() - file.ctimeMs < COARSEST_CLOCK_MS;
      return [file.ino, file.size, file.mtimeMs, file.ctimeMs, isUnripe].join();
    }, codeOf);
  const stamps = await Promise.all(filesOf(location).map(stampOfFile));
  // Without types, the listing would follow symbolic links, even round a circle.
  const listing = { recursive: true, withFileTypes: true } as const;
  const inside = isFolder ? await readdir(location, listing).catch(() => []) : [];
  const paths = inside
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name));
  const more = await Promise.all(paths.map(async (path) => path + (await stampOfFile(path))));
  return hash('sha1', [...stamps, ...more].join(' '));
}

/** Differs when a source's bookmarks may differ. It is to be taken before the source is read. */
export const fingerprintOf = async (location: string): Promise<string> =>
  placesDigest(location) ?? stampOf(location);

function explained(location: string, error: unknown): unknown {
  const isDenied = error instanceof UserError && /^(EPERM|EACCES)$/.test(codeOf(error.cause));
  if (!isDenied || !location.endsWith(join('Safari', 'Bookmarks.plist'))) return error;
  return new UserError(
    'macOS does not let CaterBook read Safari’s bookmarks. Turn on CaterBook (or the terminal that runs it) in System Settings › Privacy & Security › Full Disk Access.',
  );
}

/** Reads a browser's profile, or any other watched file or folder. */
export async function readSource(location: string, options: ReadOptions = {}): Promise<Reading> {
  const { readPath } = await import('../formats/read');
  const accountFiles = accountFile(location);
  const paths = [location, ...accountFiles].filter((path) => existsSync(path));
  const isProfile = accountFiles.length > 0 && existsSync(join(dirname(location), 'Preferences'));
  if (paths.length === 0 && isProfile) {
    // Chromium writes the file with the first bookmark. Its absence says nothing of deletions.
    return { format: 'chromium', entries: [], skipped: {}, warnings: [], partial: true };
  }
  const reading = await readPath(paths[0] ?? location, options).catch((error: unknown) => {
    throw explained(location, error);
  });
  if (!paths[1]) return reading;
  const account = await readPath(paths[1], { signal: options.signal });
  for (const [reason, count] of Object.entries(account.skipped)) {
    reading.skipped[reason] = (reading.skipped[reason] ?? 0) + count;
  }
  return {
    ...reading,
    entries: [...reading.entries, ...account.entries],
    warnings: [...reading.warnings, ...account.warnings],
    partial: reading.partial ?? account.partial,
  };
}
