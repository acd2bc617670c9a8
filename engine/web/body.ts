import { pipeline, type Readable, type Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';
import { tooLarge } from './outcome';

// Like browsers, accept a compressed stream whose end is missing.
const unzip = (): Transform =>
  createUnzip({ finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 65_536 });
const DECOMPRESSORS = new Map([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  [
    'br',
    () =>
      createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH, chunkSize: 65_536 }),
  ],
]);

/** Reads a stream to its end. The limit counts decompressed bytes, which stops compression bombs. */
export async function readBody(source: Readable, encoding: string, limit: number): Promise<Buffer> {
  const decompressor = DECOMPRESSORS.get(encoding.toLowerCase())?.();
  // An error in either stream also ends the iteration below, where it is thrown.
  const stream = decompressor ? pipeline(source, decompressor, () => undefined) : source;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}
