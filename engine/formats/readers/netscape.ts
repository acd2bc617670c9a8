import type { Collector, Link } from '../collector';
import { runsOf } from '../contents';
import { fromDate, fromUnix } from '../dates';
import type { Reader } from '../input';
import { readAttributes } from '../parsing/attributes';
import { unescaped } from '../parsing/entities';
import { matchFrom } from '../parsing/match-from';
import { inside, top, type FolderKind, type Place } from '../place';

// The format only looks like HTML: titles hold raw markup and nothing is closed reliably. So the
// file is cut at each entry, which keeps a broken one from harming the next, and only the few
// tags that carry structure are looked for.
const ENTRY_START = /<dt[^<>]{0,80}>\s{0,80}<(?:a|h3)[\s>]/gi;
/** Nearly every entry that a browser writes is this plain, and is read in one step. */
const PLAIN_LINK =
  /<DT><A HREF="([^"<]*)"(?: ADD_DATE="(\d*)")?(?: (?:LAST_\w+|ICON_URI)="[^"<]*")*(?: ICON="([^"<]*)")?>([^<]*)<\/A>\s*(?=<DT><A )/y;
const STRUCTURE = /<(a|h3|dd|dl|\/dl)(?=[\s>])|<!--/gi;
const TITLE_END = /<\/(?:a|h3)\s*>|<a\s+href|$/gi;
const BLOCK = /<(?:\/?dl|dt|hr|h3|\/body|\/html)[\s>]|$/gi;
const UNCLOSED_TITLE_END = /<(?:\/?dl|dt|dd|hr|h3)[\s>]|$/i;
const NOTE_MARKUP = /<\/?(?:a|b|i|em|strong|p|dd|span|blockquote)(?:\s[^<>]*)?>/gi;
const ESCAPED_TWICE = /&amp;(?=(?:amp|quot|apos|lt|gt|#\d+|#x[\da-f]+);)/gi;

const titleText = (raw: string): string =>
  raw.includes('&') ? unescaped(raw.replace(ESCAPED_TWICE, '&')) : raw;

const noteText = (raw: string): string =>
  unescaped(raw.replace(/<br\s*\/?>(\r\n?|\n)?/gi, '\n').replace(NOTE_MARKUP, ''));

function tagsOf(attributes: Map<string, string>): string[] | undefined {
  const tags = attributes.get('tags');
  if (!tags) return undefined;
  // Delicious and its heirs, which mark links as private or not, once used spaces.
  if (!attributes.has('private')) return tags.split(',').map(unescaped);
  const text = unescaped(tags);
  return text.split(/[,"]/.test(text) ? ',' : ' ').map((tag) => tag.replaceAll('"', ''));
}

class NetscapeReader {
  /** The places of the lists that are open. */
  private readonly lists: Place[] = [];
  /** A folder whose heading has been read, and whose list has not begun. */
  private heading: Place | undefined;
  /** A link that a description may still follow. */
  private link: Link | undefined;
  /** What a search to the end of the piece found, which is then not searched again. */
  private ahead: { titleEnd?: RegExpExecArray; hasNoTagEnd?: boolean } = {};
  private hasSpeedDial = false;
  /** Whether the last thing read was the end of a list. */
  endsWell = false;

  constructor(private readonly found: Collector) {}

  private get place(): Place {
    return this.lists.at(-1) ?? top;
  }

  read(run: string): void {
    for (let at = 0; at < run.length;) {
      const plain = matchFrom(PLAIN_LINK, run, at);
      const end = plain ? PLAIN_LINK.lastIndex : matchFrom(ENTRY_START, run, at + 1)?.index;
      if (plain) this.addPlainLink(plain);
      else this.readTags(run.slice(at, end));
      at = end ?? run.length;
    }
  }

  private addPlainLink(match: RegExpExecArray): void {
    this.heading = undefined;
    this.endsWell = false;
    this.found.add(this.place, {
      url: unescaped(match[1]!),
      title: titleText(match[4]!),
      added: fromUnix(match[2]),
      icon: match[3],
    });
  }

  private readTags(text: string): void {
    this.ahead = {};
    for (let at = 0, match; (match = matchFrom(STRUCTURE, text, at));) {
      at = match.index + match[0].length;
      const tag = match[1]?.toLowerCase();
      if (tag === 'dd') {
        at = this.readNote(text, at + 1);
        continue;
      }
      this.finishLink();
      if (tag) this.endsWell = tag === '/dl';
      if (tag === 'a' || tag === 'h3') at = this.readEntry(tag, text, at);
      else if (tag) this.changeList(tag === 'dl');
      else at = matchFrom(/-->|$/g, text, at)!.index;
    }
    this.finishLink();
  }

  private changeList(opens: boolean): void {
    if (opens) this.lists.push(this.heading ?? this.place);
    else this.lists.pop();
    this.heading = undefined;
  }

  private finishLink(): void {
    if (this.link) this.found.add(this.place, this.link);
    this.link = undefined;
  }

  private readNote(text: string, start: number): number {
    const end = matchFrom(BLOCK, text, start)?.index ?? text.length;
    if (this.link) this.link.note = noteText(text.slice(start, end));
    return end;
  }

  private readEntry(tag: 'a' | 'h3', text: string, start: number): number {
    const { ahead } = this;
    const opening = ahead.hasNoTagEnd ? undefined : readAttributes(text, start);
    if (!opening) {
      ahead.hasNoTagEnd = true;
      this.found.skip('damaged');
      return matchFrom(BLOCK, text, start)!.index;
    }
    const { attributes, end } = opening;
    if (!ahead.titleEnd || ahead.titleEnd.index < end)
      ahead.titleEnd = matchFrom(TITLE_END, text, end)!;
    const close = ahead.titleEnd;
    let raw = text.slice(end, close.index);
    if (!close[0].startsWith('</')) raw = raw.slice(0, raw.search(UNCLOSED_TITLE_END));
    const title = titleText(raw);
    this.heading = undefined;
    if (tag === 'h3') this.heading = inside(this.place, title, this.kindOf(title, attributes));
    else {
      this.link = {
        url: unescaped(attributes.get('href') ?? attributes.get('feedurl') ?? ''),
        title,
        tags: tagsOf(attributes),
        added: fromDate(attributes.get('add_date')),
        icon: attributes.get('icon'),
      };
    }
    return end + raw.length;
  }

  private kindOf(name: string, attributes: Map<string, string>): FolderKind | undefined {
    // Opera and Vivaldi export their trash unmarked. Elsewhere "Trash" is the user's own folder.
    this.hasSpeedDial ||= /^speed dials?$/i.test(name);
    if (name === 'Trash' && this.hasSpeedDial && this.place.depth === 0) return 'trash';
    const builtIn =
      attributes.has('personal_toolbar_folder') ||
      attributes.has('unfiled_bookmarks_folder') ||
      attributes.get('id') === 'com.apple.ReadingList';
    return builtIn ? 'builtIn' : undefined;
  }
}

export const read: Reader = async (input, found) => {
  const reader = new NetscapeReader(found);
  // Internet Explorer for the Mac used a label that the Encoding Standard lacks.
  const isMac = /charset=x-mac-system/i.test(input.head.toString('latin1', 0, 1024));
  const encoding = isMac ? 'macintosh' : undefined;
  let last = '';
  for await (last of runsOf({ ...input, encoding }, ENTRY_START)) reader.read(last);
  if (!reader.endsWell && !/<\/html>/i.test(last)) found.cutOff(input.name);
  return undefined;
};
