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
      const attributes = readAttributes(piece, '<post'.length)?.attributes;
      if (attributes)
        found.add(
          top,
          pinboardLink((name) => unescaped(attributes.get(name) ?? '')),
        );
      else found.skip('damaged');
    }
  }
  if (!/<\/posts>|<posts[^<>]*\/>/.test(piece)) found.cutOff(input.name);
  return undefined;
};
