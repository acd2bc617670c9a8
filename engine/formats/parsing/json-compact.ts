import { checkWholeSize, textChunksOf } from '../contents';
import { detached } from '../fields';
import type { Input } from '../input';

/** Indentation, and the bookkeeping in each entry of Chromium's file, are most of that file. */
const BALLAST = /\n[ \t]+(?:"date_last_used": "\d*",\s+"guid": "[\w-]*",\s+"id": "\d*",\s+)?/g;
/** One of these would make V8 keep every letter of the text in two bytes. */
const WIDE_LETTER = /[\u0100-\uffff]/g;
const HUGE_BYTES = 20_000_000;

const escapeOf = (letter: string): string =>
  `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * V8 lets the heap grow to four times what was last alive, so the remains of several readings of a
 * watched file would lie in it at once. This holds for the rest of the process.
 */
async function collectGarbageSooner(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=40');
}

/** A file's JSON in a fraction of the memory. It parses twice as fast, too. */
export async function compactJson(input: Input): Promise<string> {
  checkWholeSize(input);
  if (input.size > HUGE_BYTES) await collectGarbageSooner();
  let text = '';
  for await (const chunk of textChunksOf(input)) {
    const compact = chunk.replace(BALLAST, '\n');
    const isMostlyAscii = Buffer.byteLength(compact) < 1.01 * compact.length;
    text += isMostlyAscii ? detached(compact.replace(WIDE_LETTER, escapeOf), 'latin1') : compact;
  }
  return text;
}
