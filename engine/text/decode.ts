import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import { decodeBuffer, getEncoding, type SnifferOptions } from 'encoding-sniffer';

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

/** The same choice for a stream, from its start and the first of its chunks that is not ASCII. */
export const encodingOf = (start: Buffer, sample: Buffer, declared?: string): string =>
  getEncoding(start, sniffing(sample, declared));
