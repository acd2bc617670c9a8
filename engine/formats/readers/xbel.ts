import type { Collector } from '../collector';
import type { Reader } from '../input';
import { limits } from '../limits';
import { entriesOf, parseEntry, type XbelEntry } from '../parsing/xbel-entries';
import { below, inside, top, type Place } from '../place';

class XbelReader {
  private readonly folders: { place: Place; id: unknown; firstEntry: number }[] = [];
  /** The entries that each id stands for, as a range of what has been found. */
  private readonly targets = new Map<unknown, { from: number; to: number; depth: number }>();
  private readonly aliases: { ref: unknown; place: Place }[] = [];

  constructor(private readonly found: Collector) {}

  private get place(): Place {
    return this.folders.at(-1)?.place ?? top;
  }

  read(text: string): void {
    if (text.startsWith('<bookmark')) this.addBookmark(this.parse(text));
    else if (text.startsWith('</folder')) this.closeFolder();
    else if (text.startsWith('<folder') && !/^[^>]*\/>/.test(text))
      this.openFolder(this.parse(text));
    else if (text.startsWith('<alias'))
      this.aliases.push({ ref: this.parse(text)?.ref, place: this.place });
  }

  /** An alias shows a bookmark, or a folder with all that it holds, in a second place. */
  async addAliases(): Promise<void> {
    const { entries } = this.found.reading;
    for (const { ref, place } of this.aliases) {
      const { from = 0, to = 0, depth = 0 } = this.targets.get(ref) ?? {};
      for (const entry of entries.slice(from, to)) {
        if (this.found.due) await this.found.pause();
        this.found.add(below(place, entry.folder.slice(depth, limits.folderDepth)), entry);
      }
    }
  }

  private parse(text: string): XbelEntry | undefined {
    try {
      return parseEntry(text);
    } catch {
      this.found.skip('damaged');
      return undefined;
    }
  }

  private addBookmark(bookmark: XbelEntry | undefined): void {
    const from = this.found.reading.entries.length;
    if (bookmark) this.found.add(this.place, bookmark);
    this.remember(bookmark?.id, from);
  }

  /** A damaged folder is opened without a name, so that its end closes no other. */
  private openFolder(folder: XbelEntry | undefined): void {
    const place = inside(this.place, folder?.title, folder?.isToolbar ? 'builtIn' : undefined);
    this.folders.push({ place, id: folder?.id, firstEntry: this.found.reading.entries.length });
  }

  private closeFolder(): void {
    const folder = this.folders.pop();
    if (folder) this.remember(folder.id, folder.firstEntry);
  }

  private remember(id: unknown, from: number): void {
    const to = this.found.reading.entries.length;
    if (id) this.targets.set(id, { from, to, depth: this.place.folder.length });
  }
}

export const read: Reader = async (input, found) => {
  const reader = new XbelReader(found);
  let last = '';
  for await (const entries of entriesOf(input)) for (last of entries) reader.read(last);
  await reader.addAliases();
  if (!/<\/xbel\s*>|<xbel[^<>]*\/>/.test(last)) found.cutOff(input.name);
  return undefined;
};
