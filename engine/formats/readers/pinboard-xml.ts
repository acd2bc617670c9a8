import { runsOf, type Reader } from '../input';
import type { Loose } from '../loose';
import { top } from '../place';
import { readAttributes } from './attributes';
import { unescaped } from './entities';
import { pinboardLink } from './pinboard-json';

export const read: Reader = async (input, found) => {
  let piece = '';
  for await (const run of runsOf(input, /<post\s/)) {
    for (piece of run.split(/(?=<post\s)/)) {
      if (!/^<post\s/.test(piece)) continue;
      const { attributes, end } = readAttributes(piece, '<post'.length);
      const post: Loose = {};
      for (const [name, value] of attributes) post[name] = unescaped(value);
      if (end < 0) found.skip('damaged');
      else found.add(top, pinboardLink(post));
    }
  }
  if (!/<\/posts>|<posts[^<>]*\/>/.test(piece)) found.cutOff(input.name);
  return undefined;
};
