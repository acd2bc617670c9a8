import type { Collector } from '../collector';
import { detached } from '../fields';
import { checkWholeSize, textChunksOf } from '../contents';
import { NotBookmarks, type Input, type Reader } from '../input';
import { loose, objectsOf } from '../loose';
import type { JsonReader } from '../walk';
import { repairJson } from './json-repair';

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

const escapeOf = (letter: string): string =>
  `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * The same JSON in a quarter of the memory: without the indentation that is half of a browser's
 * file, and without the few letters that would make V8 keep every letter in two bytes.
 */
async function compactText(input: Input): Promise<string> {
  checkWholeSize(input);
  let text = '';
  for await (const chunk of textChunksOf(input)) {
    const compact = chunk.replace(/\n[ \t]+/g, '\n');
    const isMostlyAscii = Buffer.byteLength(compact) < 1.01 * compact.length;
    text += isMostlyAscii
      ? detached(compact.replace(/[\u0100-\uffff]/g, escapeOf), 'latin1')
      : compact;
  }
  return text;
}

export const read: Reader = async (input, found) =>
  readJsonText(await compactText(input), input.name, found);
