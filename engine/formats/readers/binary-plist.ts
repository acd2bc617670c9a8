import { UserError } from '../../../shared/errors';
import { bytesOf } from '../contents';
import type { Reader } from '../input';
import { limits } from '../limits';
import type { Loose } from '../loose';
import { readPlist } from './safari';

const [DATE, ASCII, UTF16, ARRAY, DICTIONARY] = [3, 5, 6, 10, 13];
const FROM_1970_TO_2001 = 978_307_200_000;
const TRAILER_BYTES = 32;

/**
 * Objects refer to each other by number, so a few bytes can describe an endless or enormous tree.
 * bplist-parser follows them until memory runs out; this does work in proportion to the file.
 */
function parse(bytes: Buffer): unknown {
  const uint = (at: number, size: number): number =>
    size > 6 ? bytes.readUIntBE(at + size - 6, 6) : bytes.readUIntBE(at, size);
  const trailer = bytes.length - TRAILER_BYTES;
  const [offsetSize, referenceSize] = [uint(trailer + 6, 1), uint(trailer + 7, 1)];
  const offsetTable = uint(trailer + 24, 8);
  // Keys repeat, and the writer stores each of them once.
  const keys = new Map<number, unknown>();
  let budget = 1e6 + 20 * bytes.length;

  function object(number: number, depth: number): unknown {
    let at = uint(offsetTable + number * offsetSize, offsetSize);
    const marker = uint(at++, 1);
    const type = marker >> 4;
    if (type === DATE) return new Date(FROM_1970_TO_2001 + 1000 * bytes.readDoubleBE(at));
    if (type !== ASCII && type !== UTF16 && type !== ARRAY && type !== DICTIONARY) return null;
    let count = marker & 15;
    if (count === 15) {
      const size = 1 << (uint(at++, 1) & 15);
      count = uint(at, size);
      at += size;
    }
    budget -= 1 + count * (type < ARRAY ? 1 : 8);
    if (budget < 0 || depth > limits.nesting) throw new UserError('it expands without bound');
    if (type === ASCII) return bytes.toString('utf8', at, at + count);
    if (type === UTF16)
      return Buffer.from(bytes.subarray(at, at + 2 * count))
        .swap16()
        .toString('utf16le');
    const reference = (index: number): number => uint(at + index * referenceSize, referenceSize);
    if (type === ARRAY)
      return Array.from({ length: count }, (_, index) => object(reference(index), depth + 1));
    const dictionary: Loose = {};
    for (let index = 0; index < count; index++) {
      const keyNumber = reference(index);
      let key = keys.get(keyNumber);
      if (key === undefined) keys.set(keyNumber, (key = object(keyNumber, depth + 1)));
      if (typeof key !== 'string' || key === '__proto__') continue;
      dictionary[key] = object(reference(count + index), depth + 1);
    }
    return dictionary;
  }

  return object(uint(trailer + 16, 8), 0);
}

export const read: Reader = async (input, found) => {
  const bytes = await bytesOf(input);
  let plist: unknown;
  try {
    plist = parse(bytes);
  } catch (error) {
    // Its index is at the end, so nothing can be saved from a cut-off file.
    throw error instanceof UserError ? error : new UserError('it is cut off or damaged');
  }
  return readPlist(plist, input, found);
};
