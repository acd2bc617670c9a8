import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../shared/errors';
import type { Chunks } from '../text/decode-chunks';
import type { Collector } from './collector';
import { top, type Place } from './place';

/** A file on disk or in an archive. */
export interface Input {
  name: string;
  size: number;
  /** Its first chunk, which tells the format. It is all of a small file. */
  head: Buffer;
  /** Starts from the first byte each time. */
  chunks(): Chunks;
  /** Only for a file on disk. */
  path?: string;
  /** The label of an encoding that the file declares in a way that is not standard. */
  encoding?: string;
  /** It was found in a folder or archive, and not chosen by itself. */
  contained?: boolean;
  /** The folder that a file which is itself one link belongs to. */
  place: Place;
}

/** Adds a file's links to `found`. It returns the format's name if only reading could tell it. */
export type Reader = (input: Input, found: Collector) => Promise<string | undefined>;

/** The file is sound, but of another kind. In a folder or archive it is merely passed over. */
export class NotBookmarks extends UserError {}

export const CHUNK_BYTES = 1 << 16;

const scratch = Buffer.alloc(CHUNK_BYTES);

/** A folder can hold thousands of shortcuts, and waiting costs many times what reading one does. */
const nextChunk = (file: number): Buffer =>
  Buffer.from(scratch.subarray(0, readSync(file, scratch, 0, CHUNK_BYTES, null)));

function headOf(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    return nextChunk(file);
  } finally {
    closeSync(file);
  }
}

async function* stream(path: string, onBytes?: (read: number) => void): AsyncGenerator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (let read = 0, chunk; (chunk = nextChunk(file)).length > 0;) {
      yield chunk;
      onBytes?.((read += chunk.length));
      // Lets queries be answered, and a cancellation arrive.
      await setImmediate();
    }
  } finally {
    closeSync(file);
  }
}

export function fileInput(path: string, onBytes?: (read: number) => void): Input {
  const head = headOf(path);
  const isSmall = head.length < CHUNK_BYTES;
  const size = isSmall ? head.length : statSync(path).size;
  const chunks = (): Chunks => (isSmall ? [head] : stream(path, onBytes));
  return { name: basename(path), size, head, chunks, path, place: top };
}

export function textInput(text: string): Input {
  const head = Buffer.from(text);
  return { name: '', size: head.length, head, chunks: () => [head], place: top };
}

/** A file that is one link has its title as its name, which macOS can store decomposed. */
export const titleFromName = (input: Input): string => parse(input.name).name.normalize();
