import lz4 from 'lz4js';
import { UserError } from '../../../shared/errors';
import { bytesOf } from '../contents';
import type { Reader } from '../input';
import { limits, megabytes } from '../limits';
import { readJsonText } from './json';

const HEADER_BYTES = 12;

/** Firefox's own wrapper: a mark, the expanded size, and one raw LZ4 block of JSON. */
export const read: Reader = async (input, found) => {
  const bytes = await bytesOf(input);
  if (bytes.length <= HEADER_BYTES) throw new UserError('it is cut off');
  const size = bytes.readUInt32LE(8);
  const allowed = Math.min(limits.wholeFileBytes, limits.expanded(bytes.length));
  if (size > allowed) throw new UserError(`it expands to more than ${megabytes(allowed)}`);
  const json = Buffer.alloc(size);
  const end = lz4.decompressBlock(bytes, json, HEADER_BYTES, bytes.length - HEADER_BYTES, 0);
  return readJsonText(json.toString('utf8', 0, end || size), input.name, found);
};
