import { runsOf } from '../contents';
import type { Reader } from '../input';
import { readAttributes } from '../parsing/attributes';
import { unescaped } from '../parsing/entities';
import { top } from '../place';
import { pinboardLink } from './pinboard-json';

export const read: Reader = async (input, found) => {
  let piece = '';
  for await (const run of runsOf(input, /<post\s/)) {
    for (piece of run.split(/(?=<post\s)/)) {
      if (!/^<post\s/.test(piece)) continue;
      const { attributes, end } = readAttributes(piece, '<post'.length);
      const text = (name: string): string => unescaped(attributes.get(name) ?? '');
      if (end < 0) found.skip('damaged');
      else found.add(top, pinboardLink(text));
    }
  }
  if (!/<\/posts>|<posts[^<>]*\/>/.test(piece)) found.cutOff(input.name);
  return undefined;
};
