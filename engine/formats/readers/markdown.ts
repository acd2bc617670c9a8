import type { Env } from 'markdown-it';
import type { Collector, Link } from '../collector';
import { fromDate } from '../dates';
import type { Input, Reader } from '../input';
import { listOf, loose } from '../loose';
import { definedLinks, inlineLinks, literal, type Definition } from '../parsing/markdown-inline';
import { markdownLines } from '../parsing/markdown-lines';
import { inside, top, type Place } from '../place';

const DEFINITION = /^ {0,3}\[([^\]\n]{1,200})\]: +<?([^\s>]+)/;
const BULLET = /^(?:[-*+]|\d{1,9}[.)]) +(?:\[[ x]\] )?/;
/** CaterBook writes a link's date and tags in a comment, which no viewer shows. */
const DETAILS = / <!-- (\{[^<>]*\}) -->$/;
/** List items rank below the six levels of headings, by their indentation. */
const ITEM_RANK = 7;

function withDetails({ url, title }: Link, json: string): Link {
  try {
    const { tags, added, untitled } = loose(JSON.parse(json));
    return {
      url,
      title: untitled ? '' : title,
      tags: listOf(tags),
      added: fromDate(added),
      note: '',
    };
  } catch {
    return { url, title };
  }
}

/** Headings, and list items without a link, are folders. Text under a link is its note. */
class MarkdownReader {
  private readonly folders: { rank: number; place: Place }[] = [];
  /** The links of the list item being read. The first of them gets the note. */
  private links: Link[] = [];
  private notes: string[] = [];

  constructor(
    private readonly found: Collector,
    private readonly defined: Env,
    private readonly hasOneTitle: boolean,
  ) {}

  read(raw: string): void {
    const line = raw.trim();
    const indent = raw.length - raw.trimStart().length;
    const heading = /^#{1,6}(?= |$)/.exec(line)?.[0].length ?? 0;
    const bullet = BULLET.exec(line)?.[0].length ?? 0;
    if (!line) return;
    if (line.startsWith('>') && indent > 0 && this.links.length > 0) {
      this.notes.push(literal(raw.slice(indent + 2)));
      return;
    }
    const details = DETAILS.exec(line);
    const content = line.slice(heading + bullet, details?.index);
    const { links, text, rest } = inlineLinks(content, this.defined);
    if (!heading && !bullet && indent > 0 && this.links.length > 0) {
      this.notes.push(text);
    } else {
      this.finishItem();
      const rank = heading || ITEM_RANK + indent;
      while ((this.folders.at(-1)?.rank ?? 0) >= rank) this.folders.pop();
      const isFolder = heading ? heading > 1 || !this.hasOneTitle : bullet && links.length === 0;
      if (isFolder) this.folders.push({ rank, place: inside(this.place, text) });
      if (bullet && /[\p{L}\d]/u.test(rest)) this.notes.push(rest.replace(/^[\s:>–—-]+/, ''));
    }
    for (const link of links) this.links.push(details ? withDetails(link, details[1]!) : link);
  }

  finishItem(): void {
    if (this.links[0]) this.links[0].note = this.notes.join('\n');
    for (const link of this.links) this.found.add(this.place, link);
    this.links = [];
    this.notes = [];
  }

  private get place(): Place {
    return this.folders.at(-1)?.place ?? top;
  }
}

/** What must be known before the first line is read. */
async function survey(input: Input): Promise<{ definitions: Definition[]; titles: number }> {
  const definitions: Definition[] = [];
  let titles = 0;
  for await (const lines of markdownLines(input)) {
    for (const line of lines) {
      if (line.startsWith('# ')) titles++;
      const defined = DEFINITION.exec(line);
      if (defined) definitions.push({ name: defined[1]!, url: defined[2]! });
    }
  }
  return { definitions, titles };
}

export const read: Reader = async (input, found) => {
  const { definitions, titles } = await survey(input);
  const reader = new MarkdownReader(found, definedLinks(definitions), titles === 1);
  const firstEntry = found.reading.entries.length;
  let inCode = false;
  for await (const lines of markdownLines(input)) {
    for (const line of lines) {
      if (/^\s*(```[^`]*$|~~~)/.test(line)) inCode = !inCode;
      else if (!inCode && (definitions.length === 0 || !DEFINITION.test(line))) reader.read(line);
    }
  }
  reader.finishItem();
  if (definitions.length === 0) return undefined;
  // A definition that was not used is still a link that was saved.
  const known = new Set(found.reading.entries.slice(firstEntry).map(({ url }) => url));
  for (const { name, url } of definitions) {
    if (/^https?:/i.test(url) && !known.has(url)) found.add(top, { url, title: name });
  }
  return undefined;
};
