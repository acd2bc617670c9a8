import type { Library } from '../library/library';
import { SIGNATURE_BYTES } from './block-store';
import { signatureBlocks } from './blocks';

const WORDS = SIGNATURE_BYTES / 4;

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The bookmarks whose signatures differ from this one in the fewest bits: a short list to look at closely. */
export function nearestBySignature(
  library: Library,
  signature: Uint8Array,
  count: number,
  accepts: (id: number) => boolean,
): number[] {
  const wanted = new Int32Array(new Uint8Array(signature).buffer);
  const byDistance = Array.from({ length: SIGNATURE_BYTES * 8 + 1 }, (): number[] => []);
  for (const { ids, signatures } of signatureBlocks(library)) {
    for (let row = 0; row < ids.length; row++) {
      let distance = 0;
      for (let word = 0; word < WORDS; word++)
        distance += countBits(signatures[row * WORDS + word]! ^ wanted[word]!);
      byDistance[distance]!.push(ids[row]!);
    }
  }
  const nearest: number[] = [];
  for (const ids of byDistance) {
    for (const id of ids) if (accepts(id) && nearest.push(id) === count) return nearest;
  }
  return nearest;
}
