import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../shared/errors';
import { decodeChunks, decodeText, type Chunks } from '../text/decode';
import type { Collector } from './collector';
import { limits, megabytes } from './limits';
import { top, type Place } from './place';

/** A file on disk or in an archive. */
export interface Input {
  name: string;
  size: number;
  /** Only for a file on disk. */
  path?: string;
  /** It was found in a folder or archive, and not chosen by itself. */
  contained?: boolean;
  /** The folder that a file which is itself one link belongs to. */
  place: Place;
  /** Starts from the first byte each time. */
  chunks(): Chunks;
}

/** Adds a file's links to `found`. It returns the format's name if only reading could tell it. */
export type Reader = (input: Input, found: Collector) => Promise<string | undefined>;

/** The file is sound, but of another kind. In a folder or archive it is merely passed over. */
export class NotBookmarks extends UserError {}

const CHUNK_BYTES = 1 << 16;

export function fileInput(path: string, size: number, onBytes?: (read: number) => void): Input {
  // A folder can hold thousands of shortcuts, and waiting costs many times what reading one does.
  let small: Buffer | undefined;
  async function* stream(): AsyncGenerator<Buffer> {
    const file = openSync(path, 'r');
    try {
      for (let offset = 0; ; onBytes?.(offset)) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const length = readSync(file, chunk);
        if (length === 0) return;
        offset += length;
        yield chunk.subarray(0, length);
        // Lets queries be answered, and a cancellation arrive.
        await setImmediate();
      }
    } finally {
      closeSync(file);
    }
  }
  const chunks = (): Chunks => (size < CHUNK_BYTES ? [(small ??= readFileSync(path))] : stream());
  return { name: basename(path), size, path, place: top, chunks };
}

export function textInput(text: string): Input {
  // The mark outranks whatever encoding the text declares for the file that it was copied from.
  const bytes = Buffer.from(`\ufeff${text}`);
  return { name: '', size: bytes.length, place: top, chunks: () => [bytes] };
}

export async function firstBytes(input: Input): Promise<Buffer> {
  for await (const chunk of input.chunks()) return chunk;
  return Buffer.alloc(0);
}

/** As much of a file's text as is needed to tell its format. */
export async function startOf(input: Input): Promise<string> {
  for await (const text of decodeChunks(input.chunks())) return text.slice(0, 32_768);
  return '';
}

export function checkWholeSize(input: Input): void {
  if (input.size > limits.wholeFileBytes) {
    throw new UserError(`a file of its kind can be ${megabytes(limits.wholeFileBytes)} at most`);
  }
}

export async function bytesOf(input: Input): Promise<Buffer> {
  checkWholeSize(input);
  if (input.path && input.size >= CHUNK_BYTES) return readFile(input.path);
  const chunks: Buffer[] = [];
  for await (const chunk of input.chunks()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export const textOf = async (input: Input): Promise<string> => decodeText(await bytesOf(input));

/** Streams a file's lines, a batch at a time, without the empty ones. */
export async function* linesOf(input: Input): AsyncGenerator<string[]> {
  for await (const run of runsOf(input, /[\r\n]/)) yield run.match(/[^\r\n]+/g) ?? [];
}

/** Streams a file's text in runs of whole entries. An entry starts where `start` matches. */
export async function* runsOf(input: Input, start: RegExp): AsyncGenerator<string> {
  const beforeLastEntry = new RegExp(`^[^]*(?=${start.source})`, start.ignoreCase ? 'i' : '');
  // An entry's start can straddle two chunks, so the end of one is searched again with the next.
  const OVERLAP = 256;
  let unfinished = '';
  let unsearched = '';
  for await (const chunk of decodeChunks(input.chunks())) {
    let text = unsearched + chunk;
    const finished = beforeLastEntry.exec(text)?.[0];
    if (finished !== undefined) {
      yield unfinished + finished;
      unfinished = '';
      text = text.slice(finished.length);
    }
    unfinished += text.slice(0, -OVERLAP);
    unsearched = text.slice(-OVERLAP);
    if (unfinished.length > limits.entryLength) {
      throw new UserError(`one of its entries is larger than ${megabytes(limits.entryLength)}`);
    }
  }
  yield unfinished + unsearched;
}
