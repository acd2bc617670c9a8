import { createReadStream } from 'node:fs';
import { pipeline, type Duplex } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { decodeChunks } from '../text/decode-chunks';

type Bytes = AsyncIterable<Buffer>;

const HEAD_BYTES = 4096;

/** A text file, which may have come out of an archive. */
export interface Part {
  name: string;
  /** Its beginning, to tell what it is. */
  head: string;
  text: AsyncIterable<string>;
}

/** Reads a stream's beginning, and gives it with the stream as if unread. */
async function peek<Chunk extends { length: number }>(
  stream: AsyncIterable<Chunk>,
): Promise<[head: Chunk[], whole: AsyncIterable<Chunk>]> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let size = 0; size < HEAD_BYTES;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    size += next.value.length;
  }
  async function* whole(): AsyncGenerator<Chunk> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head, whole()];
}

/** A failure reaches whoever reads the result, so the callback has nothing to do. */
const through = (bytes: Bytes, stage: Duplex): Bytes => pipeline(bytes, stage, () => undefined);

async function textPart(name: string, bytes: Bytes): Promise<Part> {
  const [head, text] = await peek(decodeChunks(bytes));
  return { name, head: head.join('').slice(0, HEAD_BYTES), text };
}

async function* tarParts(bytes: Bytes): AsyncGenerator<Part> {
  const archive = extract();
  through(bytes, archive as unknown as Duplex);
  for await (const member of archive) {
    const chunks = member[Symbol.asyncIterator]() as AsyncIterator<Buffer>;
    // Without a `return`, a reader that stops early leaves the archive open for the next member.
    const unclosable = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
    yield await textPart(member.header.name, unclosable);
    while (!(await chunks.next()).done);
  }
}

/**
 * The text files in a plain file, a gzip file or a tar archive, streamed. `onProgress` gets the
 * bytes read from the disk so far, and may wait or throw.
 */
export async function* partsOf(
  path: string,
  name: string,
  onProgress: (bytes: number) => unknown,
): AsyncGenerator<Part> {
  const file = createReadStream(path);
  const report = (): unknown => onProgress(file.bytesRead);
  async function* reported(chunks: Bytes): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      await report();
      yield chunk;
    }
  }
  try {
    const [start, raw] = await peek<Buffer>(file);
    const isGzip = start[0]?.toString('hex', 0, 2) === '1f8b';
    const plain = isGzip ? through(raw, createGunzip({ chunkSize: 1 << 16 })) : raw;
    const [head, bytes] = await peek<Buffer>(reported(plain));
    if (Buffer.concat(head).toString('latin1', 257, 262) === 'ustar') yield* tarParts(bytes);
    else yield await textPart(name, bytes);
  } finally {
    file.destroy();
  }
}
