import { UserError } from '../../shared/errors';
import type { Collector } from './collector';
import { binaryFormats, textFormats, type Format } from './formats';
import { firstBytes, NotBookmarks, startOf, type Input } from './input';
import { limits, megabytes } from './limits';

async function recognise(input: Input): Promise<Format> {
  const bytes = await firstBytes(input);
  const signature = bytes.toString('latin1', 0, 16);
  const binary = binaryFormats.find(({ mark }) => mark.test(signature));
  if (binary) return binary;
  const start = await startOf(input);
  const format = textFormats.find(({ mark }) => mark.test(start))!;
  if (format.vague && start.includes('\0')) {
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
