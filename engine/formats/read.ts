import { stat } from 'node:fs/promises';
import { UserError } from '../../shared/errors';
import { Collector } from './collector';
import type { Entry, Reading } from './entry';
import { causeOf } from './file-errors';
import { fileInput, textInput } from './input';
import { readFile } from './read-file';

export interface ReadOptions {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

async function readAny(path: string, found: Collector, options: ReadOptions): Promise<string> {
  const progress = (share: number): void => {
    options.signal?.throwIfAborted();
    options.onProgress?.(Math.min(share, 1));
  };
  const stats = await stat(path);
  if (stats.isDirectory()) return (await import('./folder')).readFolder(path, found, progress);
  if (!stats.isFile()) throw new UserError('it is neither a file nor a folder');
  const input = fileInput(path, (bytes) => progress(bytes / stats.size));
  const isZip = input.head.toString('latin1', 0, 4) === 'PK\x03\x04';
  return isZip ? (await import('./zip')).readZip(path, found, progress) : readFile(input, found);
}

/** Reads a file, folder or zip of bookmarks. A failure is a `UserError` with path and cause. */
export async function readPath(path: string, options: ReadOptions = {}): Promise<Reading> {
  const found = new Collector(options.signal);
  const { reading } = found;
  try {
    reading.format = await readAny(path, found, options);
    if (reading.partial && reading.entries.length === 0) {
      throw new UserError('it is cut off or damaged, and no bookmark could be read from it');
    }
    return reading;
  } catch (error) {
    options.signal?.throwIfAborted();
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}.`, { cause: error });
  }
}

/** The links in pasted or dropped text, in any format that a file can have. */
export async function readText(text: string): Promise<Entry[]> {
  const found = new Collector();
  await readFile(textInput(text), found).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
  return found.reading.entries;
}
