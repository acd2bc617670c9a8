import { Parser } from 'htmlparser2';
import { textChunksOf } from '../contents';
import { fromDate } from '../dates';
import type { Reader } from '../input';
import { inside, READ_STATE, top } from '../place';

/** Pocket's and Instapaper's HTML exports, and any other page of links under headings. */
export const read: Reader = async (input, found) => {
  let place = top;
  let text = '';
  let link: Record<string, string> | undefined;
  const parser = new Parser({
    onopentag(name, attributes) {
      if (name === 'a') link = attributes;
      if (name === 'a' || name === 'h1') text = '';
    },
    ontext(more) {
      if (text.length < 10_000) text += more;
    },
    onclosetag(name) {
      if (name === 'h1') place = READ_STATE.test(text.trim()) ? top : inside(top, text);
      if (name !== 'a' || !link) return;
      const { href = '', tags, time_added: added } = link;
      link = undefined;
      if (!/^\s*(https?|ftp):/i.test(href) && !added) return;
      const title = text === href ? '' : text;
      found.add(place, { url: href, title, tags: tags?.split(','), added: fromDate(added) });
    },
  });
  for await (const chunk of textChunksOf(input)) parser.write(chunk);
  parser.end();
  return undefined;
};
