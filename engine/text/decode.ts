import { isAscii, isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import { decodeBuffer, getEncoding, type SnifferOptions } from 'encoding-sniffer';

export type Chunks = AsyncIterable<Buffer> | Buffer[];

/** Among markup and addresses, chardet takes Cyrillic for Latin-1. So it is shown only words. */
function wordsIn(bytes: Buffer): Buffer {
  const words = bytes.toString('latin1', 0, 1 << 22).match(/[\w ]{0,24}[\x80-\xff][^<>"\n]*/g);
  return Buffer.from((words ?? []).join(' ').slice(0, 8192), 'latin1');
}

const sniffing = (sample: Buffer, declared?: string): SnifferOptions => ({
  transportLayerEncodingLabel: declared,
  defaultEncoding: isUtf8(sample) ? 'utf-8' : (detect(wordsIn(sample)) ?? undefined),
});

/** Bytes as text, by their mark or declaration, else by the encoding that they look like. */
export const decodeText = (bytes: Buffer, declared?: string): string =>
  decodeBuffer(bytes, sniffing(bytes, declared));

/** A long chunk can end in the middle of a character. */
const wholeCharacters = (chunk: Buffer): Buffer =>
  chunk.length < 1 << 16
    ? chunk
    : chunk.subarray(
        0,
        chunk.findLastIndex((byte) => byte >> 6 !== 2),
      );

/** The same for a stream. The choice waits for the first chunk that is not plain ASCII. */
export async function* decodeChunks(chunks: Chunks, declared?: string): AsyncGenerator<string> {
  let first: Buffer | undefined;
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    first ??= chunk;
    if (!decoder && !isAscii(chunk)) {
      decoder = new TextDecoder(getEncoding(first, sniffing(wholeCharacters(chunk), declared)));
    }
    yield decoder ? decoder.decode(chunk, { stream: true }) : chunk.toString('latin1');
  }
}
