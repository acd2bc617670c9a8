import type { Collector } from '../collector';
import { fromDate } from '../dates';
import { asText } from '../fields';
import { NotBookmarks, titleFromName, type Input } from '../input';
import { loose } from '../loose';
import { inside, top } from '../place';
import { walk } from '../walk';

const ROOT_NAMES = new Map([
  ['BookmarksBar', 'Favorites'],
  ['BookmarksMenu', 'Bookmarks Menu'],
  ['com.apple.ReadingList', 'Reading List'],
]);

/** A property list is either Safari's bookmarks or one `.webloc` link. Returns which. */
export async function readPlist(plist: unknown, input: Input, found: Collector): Promise<string> {
  const { URL: url, Children: children, WebBookmarkType: type } = loose(plist);
  if (url) {
    found.add(input.place, { url, title: titleFromName(input) });
    return 'webloc';
  }
  if (!children && !type) throw new NotBookmarks('it is a property list without bookmarks');
  await walk(found, children, top, (node, place) => {
    if (node.WebBookmarkType === 'WebBookmarkTypeProxy') return undefined;
    if (node.Children || node.WebBookmarkType === 'WebBookmarkTypeList') {
      const rootName = ROOT_NAMES.get(asText(node.Title));
      return [inside(place, rootName ?? node.Title, rootName ? 'builtIn' : 'own'), node.Children];
    }
    const readingList = loose(node.ReadingList);
    found.add(place, {
      url: node.URLString,
      title: loose(node.URIDictionary).title,
      note: readingList.PreviewText ?? node.previewText,
      added: fromDate(readingList.DateAdded ?? node.dateAdded),
    });
    return undefined;
  });
  return 'safari';
}
