import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';

type StoredEntry = [id: number, url: string, title: string, details: number, gone: number];

const keyOf = (url: string, title: string): string => `${url}\n${title}`;

/** What the library last saw in one folder of a source, to be ticked off against what is there now. */
export class StoredFolder {
  private readonly entries: StoredEntry[] = [];
  private readonly seen: Uint8Array;
  private next = 0;
  private positions: Map<string, number> | undefined;

  constructor(library: Library, id: number | undefined) {
    if (id !== undefined) {
      this.entries = library.gather(
        'json_array(id, url, title, details, gone)',
        'entries WHERE source_folder_id = ?',
        id,
      );
    }
    this.seen = new Uint8Array(this.entries.length);
  }

  see(entry: Entry): StoredEntry | 'again' | undefined {
    const at = this.positionOf(entry);
    if (at === undefined) return undefined;
    if (this.seen[at]) return 'again';
    this.seen[at] = 1;
    this.next = at + 1;
    return this.entries[at];
  }

  /** The ids of those that were not seen, and are not yet marked as gone. */
  unseen(): number[] {
    return this.entries.filter(([, , , , gone], at) => !gone && !this.seen[at]).map(([id]) => id);
  }

  /** Most folders are unchanged and in the order in which they were stored, and need no index. */
  private positionOf({ url, title }: Entry): number | undefined {
    if (this.entries.length === 0) return undefined;
    const expected = this.entries[this.next];
    if (expected?.[1] === url && expected[2] === title) return this.next;
    this.positions ??= new Map(this.entries.map((stored, at) => [keyOf(stored[1], stored[2]), at]));
    return this.positions.get(keyOf(url, title));
  }
}
