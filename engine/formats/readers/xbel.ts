import { XMLParser } from 'fast-xml-parser';
import type { Collector, Link } from '../collector';
import { fromDate } from '../dates';
import { runsOf, type Reader } from '../input';
import { limits } from '../limits';
import { listOf, loose, objectsOf, type Loose } from '../loose';
import { inside, top, type Place } from '../place';
import { unescaped } from './entities';

// The parser takes whole documents, and fails on the first fault. So folder tags are made empty
// elements, after which any run of entries parses by itself: a large file is read in slices, and
// a damaged entry costs nothing else.
const ENTRY_START = /(?=<(?:(?:bookmark|\/?folder|alias)[\s>/]|!\[CDATA\[|!--))/;
const RUN_LENGTH = 500;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  trimValues: false,
  jPath: false,
  // A document's own entities are never expanded, so they cannot be made to explode.
  processEntities: false,
  unpairedTags: ['xbel', 'folder'],
  stopNodes: ['title', 'desc', 'info'].flatMap((name) => [name, `bookmark.${name}`]),
});

/** The text of a raw element. Only outside CDATA are there entities. */
const textIn = (raw: unknown): string =>
  typeof raw !== 'string'
    ? ''
    : raw.includes('<![CDATA[')
      ? raw
          .split(/<!\[CDATA\[|\]\]>/)
          .map((part, index) => (index % 2 ? part : unescaped(part)))
          .join('')
      : unescaped(raw);

const rawIn = (element: unknown): unknown => loose(listOf(element)[0])['#text'];

function linkOf(children: unknown, { href, added }: Loose): Link {
  const link: Link = { url: textIn(href), added: fromDate(added) };
  for (const { title, desc, info } of objectsOf(children)) {
    if (title) link.title = textIn(rawIn(title));
    else if (desc) link.note = textIn(rawIn(desc));
    else if (info)
      link.tags = String(rawIn(info))
        .match(/(?<=<tag>)[^<]*/g)
        ?.map(unescaped);
  }
  return link;
}

interface OpenFolder {
  /** Known once its title, or whatever stands in place of one, has been seen. */
  place?: Place;
  toolbar: boolean;
  id: unknown;
  firstEntry: number;
}

class XbelReader {
  private readonly folders: OpenFolder[] = [];
  /** The entries that each id stands for, as a range of what has been found. */
  private readonly targets = new Map<unknown, { from: number; to: number; depth: number }>();
  private readonly aliases: { ref: unknown; place: Place }[] = [];

  constructor(private readonly found: Collector) {}

  read(pieces: string[]): void {
    let nodes: unknown;
    try {
      nodes = parser.parse(
        pieces
          .join('')
          .replace(/<\/folder\s*>/g, '<end/>')
          .replace('</xbel>', ''),
      );
    } catch {
      if (pieces.length === 1) this.found.skip('damaged');
      else for (const piece of pieces) this.read([piece]);
    }
    for (const node of objectsOf(nodes)) this.take(node);
  }

  /** An alias shows a bookmark, or a folder with all that it holds, in a second place. */
  async addAliases(): Promise<void> {
    const { entries } = this.found.reading;
    for (const { ref, place } of this.aliases) {
      const { from = 0, to = 0, depth = 0 } = this.targets.get(ref) ?? {};
      for (const entry of entries.slice(from, to)) {
        if (this.found.due) await this.found.pause();
        const names = entry.folder.slice(depth, limits.folderDepth);
        this.found.add(
          names.reduce((parent, name) => inside(parent, name), place),
          entry,
        );
      }
    }
  }

  private place(title?: string): Place {
    const folder = this.folders.at(-1);
    if (!folder) return top;
    const parent = this.folders.at(-2)?.place ?? top;
    return (folder.place ??= inside(parent, title, folder.toolbar ? 'builtIn' : undefined));
  }

  private take(node: Loose): void {
    const attributes = loose(node[':@']);
    const count = this.found.reading.entries.length;
    if (node.bookmark) {
      this.found.add(this.place(), linkOf(node.bookmark, attributes));
      this.remember(attributes.id, count);
    } else if (node.folder) {
      this.place();
      this.folders.push({
        toolbar: attributes.toolbar === 'yes',
        id: attributes.id,
        firstEntry: count,
      });
    } else if (node.end) {
      const folder = this.folders.pop();
      if (folder) this.remember(folder.id, folder.firstEntry);
    } else if (node.title) this.place(textIn(rawIn(node.title)));
    else if (node.alias) this.aliases.push({ ref: attributes.ref, place: this.place() });
  }

  private remember(id: unknown, from: number): void {
    const to = this.found.reading.entries.length;
    if (id) this.targets.set(id, { from, to, depth: this.place().folder.length });
  }
}

/** Joins the pieces that a comment or CDATA section runs through, and drops the preamble. */
async function* entriesOf(runs: AsyncIterable<string>): AsyncGenerator<string[]> {
  let entry = '';
  let awaited = '';
  for await (const run of runs) {
    const entries: string[] = [];
    for (const piece of run.split(ENTRY_START)) {
      if (!awaited && piece.startsWith('<!')) awaited = piece[2] === '-' ? '-->' : ']]>';
      if (awaited) entry += piece;
      else {
        entries.push(entry);
        entry = piece;
      }
      if (piece.includes(awaited)) awaited = '';
    }
    yield entries;
  }
  yield [entry];
}

/** Closes what an entry leaves open, so that it cannot swallow those after it. */
function closed(entry: string): string | undefined {
  if (/^<folder[^<>]*\/>/.test(entry)) return entry.replace('/>', '></folder>');
  if (!entry.startsWith('<bookmark')) return /^<(\/?folder|alias)/.test(entry) ? entry : undefined;
  const isClosed = entry.includes('</bookmark>') || /^<[^<]*\/>/.test(entry);
  return isClosed ? entry : `${entry.replace(/<\/xbel>[^]*/, '')}</bookmark>`;
}

export const read: Reader = async (input, found) => {
  const reader = new XbelReader(found);
  let last = '';
  for await (const entries of entriesOf(runsOf(input, ENTRY_START))) {
    last = entries.at(-1) ?? last;
    const usable = entries.map(closed).filter((entry) => entry !== undefined);
    for (let at = 0; at < usable.length; at += RUN_LENGTH)
      reader.read(usable.slice(at, at + RUN_LENGTH));
  }
  await reader.addAliases();
  if (!/<\/xbel\s*>|<xbel[^<>]*\/>/.test(last)) found.cutOff(input.name);
  return undefined;
};
