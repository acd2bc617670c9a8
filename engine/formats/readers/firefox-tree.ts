import { fromUnix } from '../dates';
import { asText } from '../fields';
import { isLoose, objectsOf, type Loose } from '../loose';
import { inside, top } from '../place';
import { walk, type Visit, type JsonReader } from '../walk';

/** Firefox stores its roots under internal names, and translates them on screen. */
const ROOT_NAMES = new Map([
  ['bookmarksMenuFolder', 'Bookmarks Menu'],
  ['toolbarFolder', 'Bookmarks Toolbar'],
  ['unfiledBookmarksFolder', 'Other Bookmarks'],
  ['mobileFolder', 'Mobile Bookmarks'],
]);

const annotation = (node: Loose, name: string): unknown =>
  node.annos && objectsOf(node.annos).find((anno) => anno.name === name)?.value;

/** A tag is a folder under the tags root, with a nameless entry for each address that has it. */
function tagsByAddress(tagsRoot: Loose | undefined): Map<unknown, unknown[]> {
  const tags = new Map<unknown, unknown[]>();
  for (const tag of objectsOf(tagsRoot?.children)) {
    for (const { uri } of objectsOf(tag.children)) {
      if (!tags.get(uri)?.push(tag.title)) tags.set(uri, [tag.title]);
    }
  }
  return tags;
}

/** Firefox's JSON backup. Its database is put in the same shape and read here too. */
export const read: JsonReader = async (document, found) => {
  const roots = objectsOf(isLoose(document) ? document.children : document);
  const tagsRoot = roots.find(({ root }) => root === 'tagsFolder');
  const tags = tagsByAddress(tagsRoot);

  const visit: Visit = (node, place) => {
    if (node === tagsRoot || node.type === 'text/x-moz-place-separator') return undefined;
    // The children of a live bookmark are its feed's latest items, which nobody saved.
    const feed = annotation(node, 'livemark/siteURI') ?? annotation(node, 'livemark/feedURI');
    if (!feed && (node.children || node.type === 'text/x-moz-place-container')) {
      const rootName = ROOT_NAMES.get(asText(node.root));
      return [inside(place, rootName ?? node.title, rootName ? 'builtIn' : 'own'), node.children];
    }
    found.add(place, {
      url: feed ?? node.uri ?? node.url,
      title: node.title,
      note: annotation(node, 'bookmarkProperties/description'),
      tags: node.tags ? asText(node.tags).split(',') : tags.get(node.uri),
      added: fromUnix(node.dateAdded),
    });
    return undefined;
  };
  await walk(found, roots, top, visit);
};
