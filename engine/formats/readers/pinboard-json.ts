import type { Link } from '../collector';
import { fromDate } from '../dates';
import { asText } from '../fields';
import { top } from '../place';
import { each, type JsonReader } from '../walk';

export const pinboardLink = (field: (name: string) => string): Link => ({
  url: field('href'),
  title: field('description'),
  note: field('extended'),
  // Pinboard's own HTML export gives the flag as this tag.
  tags: [...(field('tags') || field('tag')).split(' '), field('toread') === 'yes' ? 'toread' : ''],
  added: fromDate(field('time')),
});

export const read: JsonReader = (posts, found) =>
  each(found, posts, (post) =>
    found.add(
      top,
      pinboardLink((name) => asText(post[name])),
    ),
  );
