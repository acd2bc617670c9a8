import { isAscii } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { UserError } from '../../shared/errors';
import { decodeChunks } from '../text/decode-chunks';
import type { Input } from './input';
import { limits, megabytes } from './limits';

const START_LENGTH = 1 << 15;

const NUL = 0;
const ESCAPE = 0x1b;

/** A crash can leave NULs in text, and a terminal its colour codes. Neither means anything here. */
export const withoutNoise = (text: string): string =>
  (text.includes('\x1b') ? stripVTControlCharacters(text) : text).replaceAll('\0', '');

export async function* textChunksOf(input: Input): AsyncGenerator<string> {
  // Bytes are searched many times faster than text.
  let mayHoldNoise = false as boolean;
  async function* searched(): AsyncGenerator<Buffer> {
    for await (const chunk of input.chunks()) {
      mayHoldNoise = chunk.includes(NUL) || chunk.includes(ESCAPE);
      yield chunk;
    }
  }
  for await (const text of decodeChunks(searched(), input.encoding)) {
    yield mayHoldNoise ? withoutNoise(text) : text;
  }
}

/** As much of a file's text as is needed to tell its format. */
export async function startOf({ head }: Input): Promise<string> {
  if (isAscii(head)) return head.toString('latin1', 0, START_LENGTH);
  for await (const text of decodeChunks([head])) return text.slice(0, START_LENGTH);
  return '';
}

export function checkWholeSize(input: Input): void {
  if (input.size > limits.wholeFileBytes) {
    throw new UserError(`a file of its kind can be ${megabytes(limits.wholeFileBytes)} at most`);
  }
}

export async function bytesOf(input: Input): Promise<Buffer> {
  checkWholeSize(input);
  if (input.size === input.head.length) return input.head;
  const chunks: Buffer[] = [];
  for await (const chunk of input.chunks()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function textOf(input: Input): Promise<string> {
  if (input.size <= START_LENGTH) return withoutNoise(await startOf(input));
  checkWholeSize(input);
  let text = '';
  for await (const chunk of textChunksOf(input)) text += chunk;
  return text;
}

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
  for await (const chunk of textChunksOf(input)) {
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
