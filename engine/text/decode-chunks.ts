import { isAscii, isUtf8 } from 'node:buffer';

export type Chunks = AsyncIterable<Buffer> | Buffer[];

/** A full chunk can end in the middle of a character. */
const wholeCharacters = (chunk: Buffer): Buffer =>
  chunk.length < 1 << 16
    ? chunk
    : chunk.subarray(
        0,
        chunk.findLastIndex((byte) => byte >> 6 !== 2),
      );

/**
 * A stream of bytes as text. The libraries that tell other encodings apart are slow to load, and
 * an editor that saves a file as UTF-8 leaves its old declaration. So UTF-8 is taken as it is.
 */
export async function* decodeChunks(chunks: Chunks, declared?: string): AsyncGenerator<string> {
  let start: Buffer | undefined;
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    start ??= chunk;
    if (!decoder && !isAscii(chunk)) {
      const sample = wholeCharacters(chunk);
      decoder = new TextDecoder(
        isUtf8(sample) ? 'utf-8' : (await import('./decode')).encodingOf(start, sample, declared),
      );
    }
    yield decoder ? decoder.decode(chunk, { stream: true }) : chunk.toString('latin1');
  }
}
