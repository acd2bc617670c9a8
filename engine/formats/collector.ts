import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../shared/errors';
import { plural } from '../../shared/plural';
import { asAddress, detached, asName, asNote } from './fields';
import type { Entry, Reading } from './entry';
import { limits } from './limits';
import type { Place } from './place';

/** A link as a reader found it. The collector checks and tidies every field. */
export interface Link {
  url: unknown;
  title?: unknown;
  note?: unknown;
  tags?: readonly unknown[];
  added?: number | null;
  icon?: unknown;
}

const WEB = /^https?:\/\//;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const BARE_HOST =
  /^(localhost|\d{1,3}(\.\d{1,3}){3}|[\p{L}\d-]{1,63}(\.[\p{L}\d-]{1,63}){0,8}\.\p{L}{2,24})(:\d+)?([/?#]|$)/u;
const ICON = /^data:image\/[\w.+-]+;base64,[\w+/=]+$/;
const NO_TAGS: readonly string[] = [];
const MOST_WARNINGS = 50;
const SLICE_MILLISECONDS = 20;

function faultOf(address: string): string | undefined {
  if (!address) return 'no address';
  if (address.startsWith('place:')) return 'saved query';
  return SCHEME.test(address) || BARE_HOST.test(address) ? undefined : 'not an address';
}

/** Gathers what readers find, so that each rule about an entry holds for every format. */
export class Collector {
  readonly reading: Reading = { format: '', entries: [], skipped: {}, warnings: [] };
  private readonly iconsBySite = new Map<string, string>();
  private iconsLength = 0;
  private sliceStart = Date.now();
  private checks = 0;

  constructor(private readonly signal?: AbortSignal) {}

  /** Returns the entry, unless it was skipped. */
  add(place: Place, link: Link): Entry | undefined {
    const address = asAddress(link.url);
    const isWeb = WEB.test(address);
    const fault = place.trashed ? 'in the trash' : !isWeb && faultOf(address);
    if (fault) {
      this.skip(fault);
      return undefined;
    }
    const url = !isWeb && BARE_HOST.test(address) ? `https://${address}` : address;
    const entry: Entry = {
      url,
      title: asName(link.title),
      note: link.note ? asNote(link.note) : '',
      tags: link.tags?.some(Boolean)
        ? [...new Set(link.tags.map(asName))].filter(Boolean)
        : NO_TAGS,
      added: link.added ?? null,
      folder: place.folder,
      builtInLevels: place.builtInLevels,
    };
    const icon = typeof link.icon === 'string' && this.siteIcon(url, link.icon);
    if (icon) entry.icon = icon;
    if (this.reading.entries.push(entry) > limits.entries) {
      throw new UserError(`it has more than ${plural(limits.entries, 'link')}`);
    }
    return entry;
  }

  skip(reason: string): void {
    this.reading.skipped[reason] = (this.reading.skipped[reason] ?? 0) + 1;
  }

  warn(warning: string): void {
    const { warnings } = this.reading;
    const shown = warnings.length < MOST_WARNINGS ? warning : 'More files have such faults.';
    if (!warnings.includes(shown)) warnings.push(shown);
  }

  /** Says that part of the source could not be read. */
  missed(warning: string): void {
    this.reading.partial = true;
    this.warn(warning);
  }

  cutOff(name: string): void {
    this.missed(`${name} is cut off or damaged. What could be read of it was kept.`);
  }

  /** For loops over entries: whether it is time to `pause`. */
  get due(): boolean {
    return ++this.checks % 256 === 0 && Date.now() - this.sliceStart > SLICE_MILLISECONDS;
  }

  /** Lets queries be answered, and a cancellation take effect. */
  async pause(): Promise<void> {
    await setImmediate();
    this.signal?.throwIfAborted();
    this.sliceStart = Date.now();
  }

  /** Exports repeat a site's icon for each of its links. One copy is kept. */
  private siteIcon(url: string, icon: string): string | undefined {
    const site = url.split('/', 3)[2] ?? '';
    const fits =
      icon.length <= limits.iconLength && this.iconsLength + icon.length <= limits.allIconsLength;
    if (!this.iconsBySite.has(site) && fits && ICON.test(icon)) {
      this.iconsBySite.set(site, detached(icon));
      this.iconsLength += icon.length;
    }
    return this.iconsBySite.get(site);
  }
}
