import { fromDate } from '../dates';
import { asText } from '../fields';
import { isLoose, listOf, loose } from '../loose';
import { top } from '../place';
import { each, type JsonReader } from '../walk';

/** Tags come as one string with commas, as a list of names, or as a list of objects. */
export const tagNames = (tags: unknown): unknown[] =>
  typeof tags === 'string'
    ? tags.split(',')
    : listOf(tags).map((tag) => (isLoose(tag) ? (tag.name ?? tag.label) : tag));

/** wallabag, and any other list of objects that have an address. Articles are not looked into. */
export const read: JsonReader = async (document, found) => {
  const { bookmarks, links, items, results } = loose(document);
  const list = listOf(bookmarks ?? links ?? items ?? results ?? document);
  const objects = list.map((item) => (typeof item === 'string' ? { url: item } : item));
  await each(found, objects, (item) => {
    const annotations = listOf(item.annotations).map((note) => asText(loose(note).text));
    found.add(top, {
      url: item.url ?? item.href ?? item.uri ?? item.link,
      title: item.title ?? item.name,
      note: asText(item.note ?? item.notes) || (item.description ?? annotations.join('\n')),
      tags: tagNames(item.tags ?? item.labels),
      added: fromDate(
        item.created_at ??
          item.createdAt ??
          item.created ??
          item.date_added ??
          item.savedAt ??
          item.added,
      ),
    });
  });
};
