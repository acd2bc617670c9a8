import type { Collector } from '../collector';
import { NotBookmarks, type Reader } from '../input';
import { loose, objectsOf } from '../loose';
import { compactJson } from '../parsing/json-compact';
import { repairJson } from '../parsing/json-repair';
import type { JsonReader } from '../walk';

interface JsonFormat {
  name: string;
  /** The document has this field, or its first item has if it is a list. */
  field: string;
  load: () => Promise<{ read: JsonReader }>;
}

const jsonFormats: JsonFormat[] = [
  { name: 'caterbook', field: 'caterbook', load: () => import('./caterbook') },
  { name: 'chromium', field: 'roots', load: () => import('./chromium') },
  { name: 'firefox-json', field: 'children', load: () => import('./firefox-tree') },
  { name: 'linkwarden', field: 'collections', load: () => import('./linkwarden') },
  { name: 'karakeep', field: 'bookmarks', load: () => import('./karakeep') },
  { name: 'pinboard-json', field: 'extended', load: () => import('./pinboard-json') },
  { name: 'wallabag', field: 'is_archived', load: () => import('./json-list') },
  { name: 'wallabag', field: 'is_read', load: () => import('./json-list') },
];

function parse(text: string, name: string, found: Collector): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const { document, whole } = repairJson(text);
    if (!whole) found.cutOff(name);
    return document;
  }
}

export async function readJsonText(text: string, name: string, found: Collector): Promise<string> {
  const document = parse(text, name, found);
  await found.pause();
  const sample = objectsOf(document)[0] ?? loose(document);
  const format = jsonFormats.find(({ field }) => field in sample);
  const before = found.reading.entries.length;
  await (await (format?.load() ?? import('./json-list'))).read(document, found);
  if (!format && found.reading.entries.length === before && !found.reading.partial) {
    throw new NotBookmarks('it is JSON, but holds no bookmarks');
  }
  return format?.name ?? 'json';
}

export const read: Reader = async (input, found) =>
  readJsonText(await compactJson(input), input.name, found);
