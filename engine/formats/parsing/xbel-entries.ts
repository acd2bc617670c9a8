import { XMLParser } from 'fast-xml-parser';
import type { Link } from '../collector';
import { runsOf } from '../contents';
import { fromDate } from '../dates';
import type { Input } from '../input';
import { listOf, loose, objectsOf } from '../loose';
import { unescaped } from '../parsing/entities';
import { matchFrom } from '../parsing/match-from';

// The parser takes whole documents, and fails on the first fault. So it is given one entry at a
// time: a large file is never held whole, and a damaged entry costs nothing else.
const ENTRY_START = /<(?:bookmark|\/?folder|alias)[\s>/]/;
const ENTRY_OR_QUOTE = new RegExp(`${ENTRY_START.source}|<!\\[CDATA\\[|<!--`, 'g');
/** Most bookmarks are this plain, and are read in one step. */
const PLAIN_BOOKMARK =
  /^<bookmark href="([^"<]*)"(?: added="([^"<]*)")?(?: id="([^"<]*)")?>\s*<title>([^<]*)<\/title>\s*<\/bookmark>/;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  trimValues: false,
  jPath: false,
  // A document's own entities are never expanded, so they cannot be made to explode.
  processEntities: false,
  stopNodes: ['*.title', '*.desc', '*.info'],
});

/** A bookmark, an alias, or the start of a folder up to its first member. */
export interface XbelEntry extends Link {
  id?: unknown;
  ref?: unknown;
  isToolbar?: boolean;
}

/** The text of a raw element. Only outside CDATA are there entities. */
const textIn = (raw: unknown): string =>
  typeof raw === 'string'
    ? raw
        .split(/<!\[CDATA\[|\]\]>/)
        .map((part, index) => (index % 2 ? part : unescaped(part)))
        .join('')
    : '';

const rawIn = (element: unknown): unknown => loose(listOf(element)[0])['#text'];

/** Throws if the entry is damaged. What it leaves open ends with it. */
export function parseEntry(text: string): XbelEntry {
  const plain = PLAIN_BOOKMARK.exec(text);
  if (plain) {
    const [, href, added, id, title] = plain;
    return { url: unescaped(href!), title: unescaped(title!), added: fromDate(added), id };
  }
  const node = loose(listOf(parser.parse(text.replace(/<\/xbel\s*>\s*$/, '')))[0]);
  const { href, added, id, ref, toolbar } = loose(node[':@']);
  const isToolbar = toolbar === 'yes';
  const entry: XbelEntry = { url: textIn(href), added: fromDate(added), id, ref, isToolbar };
  for (const { title, desc, info } of objectsOf(node.bookmark ?? node.folder)) {
    if (title) entry.title = textIn(rawIn(title));
    if (desc) entry.note = textIn(rawIn(desc));
    if (info)
      entry.tags = String(rawIn(info))
        .match(/(?<=<tag>)[^<]*/g)
        ?.map(unescaped);
  }
  return entry;
}

/** Cuts a file before each entry and each folder's end, except within a comment or CDATA. */
export async function* entriesOf(input: Input): AsyncGenerator<string[]> {
  let unfinished = '';
  let closer = '';
  for await (const run of runsOf(input, ENTRY_START)) {
    const entries: string[] = [];
    let start = 0;
    for (let at = 0; (at = run.indexOf(closer, at)) >= 0;) {
      closer = '';
      const match = matchFrom(ENTRY_OR_QUOTE, run, at);
      if (!match) break;
      at = ENTRY_OR_QUOTE.lastIndex;
      if (match[0][1] === '!') closer = match[0] === '<!--' ? '-->' : ']]>';
      else {
        entries.push(unfinished + run.slice(start, match.index));
        unfinished = '';
        start = match.index;
      }
    }
    unfinished += run.slice(start);
    yield entries;
  }
  yield [unfinished];
}
