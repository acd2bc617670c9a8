import { UserError } from '../../shared/errors';
import type { Collector } from './collector';
import { binaryFormats, textFormats, type Format } from './formats';
import { startOf, withoutNoise } from './contents';
import { NotBookmarks, type Input } from './input';
import { limits, megabytes } from './limits';

/** Text can hold a few stray control codes, or a run of NULs. Other data is full of them. */
function isBinary(start: string): boolean {
  // eslint-disable-next-line no-control-regex -- they are what is counted
  const controls = start.match(/\0+|[\x01-\x08\x0e-\x1a]/g)?.length ?? 0;
  return controls > 3 + start.length / 100;
}

async function recognise(input: Input): Promise<Format> {
  const signature = input.head.toString('latin1', 0, 16);
  const binary = binaryFormats.find(({ mark }) => mark.test(signature));
  if (binary) return binary;
  const start = await startOf(input);
  const seemsBinary = isBinary(start);
  const text = seemsBinary ? start : withoutNoise(start);
  const format = textFormats.find(({ mark }) => mark.test(text))!;
  if (format.vague && seemsBinary) {
    throw new NotBookmarks('it is a binary file, and not one that holds bookmarks');
  }
  return format;
}

/** Reads one file into `found`, and returns its format. */
export async function readFile(input: Input, found: Collector): Promise<string> {
  if (input.size === 0) throw new NotBookmarks('it is empty');
  if (input.size > limits.fileBytes) {
    throw new UserError(`it is larger than ${megabytes(limits.fileBytes)}`);
  }
  const format = await recognise(input);
  // Saved pages lie in many folders, and the links in them are not the user's bookmarks.
  if (input.contained && format.name === 'web-page') throw new NotBookmarks('it is a web page');
  const before = found.reading.entries.length;
  const name = await (await format.load()).read(input, found);
  if (format.vague && found.reading.entries.length === before) {
    throw new NotBookmarks('it holds no bookmarks or links');
  }
  return name ?? format.name;
}
