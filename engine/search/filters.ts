import { LRUCache } from 'lru-cache';
import { folderTree } from '../folders/tree';
import { parseAddress } from '../library/address';
import { list, LIST, type Library } from '../library/library';
import { keptWhileSame } from '../library/revisions';
import { fold, words } from '../text/words';
import { topicPaths } from '../topics/tree';
import { markIds } from '../views/id-marks';
import { idsInFolders, idsInSourceFolders, idsOfTopics } from '../views/members';
import { sourceFoldersWith } from './labels';
import type { Filter } from './query';

const FILTERS_KEPT = 8;
const recentFilters = (): LRUCache<string, Uint8Array> => new LRUCache({ max: FILTERS_KEPT });

/** The items that match in full or, while the value is still being typed, that start with it. */
function wholeOrBegun<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
  value: string,
  edge: string,
): Item[] {
  const holding = items.filter((item) => textOf(item).includes(value));
  const having = (part: string): Item[] =>
    holding.filter((item) => (edge + textOf(item) + edge).includes(part));
  const whole = having(edge + value + edge);
  return whole.length > 0 ? whole : having(edge + value);
}

const asPath = (names: string[]): string => fold(names.join('/')).replaceAll('_', ' ');

const sitesOf = keptWhileSame(['site'], (library) =>
  library.gather<string>('site', '(SELECT DISTINCT site FROM bookmarks)'),
);

function onSite(library: Library, typed: string): number[] {
  const value = /^https?:/i.test(typed)
    ? parseAddress(typed).site
    : fold(typed).replace(/^www\.|\/$/g, '');
  const sites = wholeOrBegun(sitesOf(library), String, value, '.');
  return library.ids(`SELECT id FROM bookmarks WHERE site IN ${LIST}`, list(sites));
}

function withTag(library: Library, typed: string): number[] {
  const tags = wholeOrBegun(
    library.column<string>('SELECT DISTINCT tag FROM tags'),
    fold,
    fold(typed),
    '\n',
  );
  return library.ids(`SELECT bookmark_id FROM tags WHERE tag IN ${LIST}`, list(tags));
}

/** In a folder of that name or below it, here or in a source. */
function inFolder(library: Library, typed: string): number[] {
  const tree = folderTree(library);
  const candidates = [
    ...tree.all.map(({ id }) => ({ id, names: tree.path(id), isSource: false })),
    ...sourceFoldersWith(library, [words(typed)[0] ?? '']).map(([id, names]) => ({
      id,
      names,
      isSource: true,
    })),
  ];
  const found = wholeOrBegun(candidates, ({ names }) => asPath(names), asPath([typed]), '/');
  const idsOf = (isSource: boolean): number[] =>
    found.filter((folder) => folder.isSource === isSource).map(({ id }) => id);
  return idsInFolders(library, idsOf(false)).concat(idsInSourceFolders(library, idsOf(true)));
}

const ofTopic = (library: Library, typed: string): number[] =>
  idsOfTopics(
    library,
    wholeOrBegun(topicPaths(), (topic) => asPath([topic]), asPath([typed]), '/'),
  );

function idsPassing(library: Library, { name, value }: Filter): number[] {
  switch (name) {
    case 'site':
      return onSite(library, value);
    case 'tag':
      return withTag(library, value);
    case 'in':
      return inFolder(library, value);
    case 'topic':
      return ofTopic(library, value);
    case 'before':
      return library.ids('SELECT id FROM bookmarks WHERE added < ?', value);
    case 'after':
      return library.ids('SELECT id FROM bookmarks WHERE added >= ?', value);
  }
}

/** Marks what a filter names, whether it is negated or not. Words typed after it do not ask again. */
export function marksOfFilter(library: Library, filter: Filter): Uint8Array {
  const kept = library.remember(recentFilters);
  const key = `${filter.name}:${filter.value}`;
  if (!kept.has(key)) kept.set(key, markIds(library, idsPassing(library, filter)));
  return kept.get(key)!;
}
