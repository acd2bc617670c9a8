import { z } from 'zod';
import type { Candidate } from '../../shared/commands/rescue';
import { withoutFragment } from '../web/address';
import type { Fetcher } from '../web/fetcher';
import { openPage } from '../web/reader';
import { wallOf } from '../web/walls';
import type { Lost } from './lost';
import { ServiceClient } from './service-client';

export interface WaybackAddresses {
  availability: string;
  /** A snapshot is at `SNAPSHOTS/TIMESTAMP/URL`. */
  snapshots: string;
}

const WAYBACK: WaybackAddresses = {
  availability: 'https://archive.org/wayback/available',
  snapshots: 'https://web.archive.org/web',
};

const AVAILABILITY = z.object({
  archived_snapshots: z.object({
    closest: z
      .object({
        available: z.boolean(),
        timestamp: z.string().regex(/^\d{8,14}$/),
        status: z.string().optional(),
      })
      .optional(),
  }),
});

export interface Archived {
  candidate?: Candidate;
  /** The snapshot's main text. */
  text?: string;
  note?: string;
}

const dayOf = (timestamp: string): string =>
  timestamp.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3');

export class Wayback {
  private readonly client: ServiceClient;

  constructor(
    private readonly fetcher: Fetcher,
    private readonly signal: AbortSignal,
    private readonly addresses = WAYBACK,
  ) {
    this.client = new ServiceClient(fetcher, signal);
  }

  /** The snapshot nearest to the day the bookmark was saved, if it shows the page and not an error. */
  async find({ url, added }: Lost): Promise<Archived> {
    const address = withoutFragment(url);
    const query = new URLSearchParams({ url: address });
    if (added !== null)
      query.set('timestamp', new Date(added).toISOString().slice(0, 10).replaceAll('-', ''));
    const reply = await this.client.ask(
      `${this.addresses.availability}?${query.toString()}`,
      AVAILABILITY,
    );
    if (!reply.ok) return { note: `The Wayback Machine could not be asked: ${reply.reason}.` };
    const { closest } = reply.data.archived_snapshots;
    if (!closest?.available || /^[45]/.test(closest.status ?? ''))
      return { note: 'The Wayback Machine has no copy.' };

    const { timestamp } = closest;
    // `id_` asks for the page as it was captured, without the archive's toolbar.
    const opened = await openPage(
      this.fetcher,
      `${this.addresses.snapshots}/${timestamp}id_/${address}`,
      { purpose: 'asked', signal: this.signal },
    );
    const wall = opened.ok ? wallOf(opened.page) : undefined;
    if (wall && wall !== 'script')
      return {
        note: `The Wayback Machine’s copy of ${dayOf(timestamp)} shows a notice, not the page.`,
      };
    const page = opened.ok && !wall ? opened.page : undefined;
    const evidence = [`The Wayback Machine saved this address on ${dayOf(timestamp)}.`];
    if (!opened.ok) evidence.push(`The copy could not be checked: ${opened.reason}.`);
    const snapshot = `${this.addresses.snapshots}/${timestamp}/${url}`;
    return {
      candidate: {
        url: snapshot,
        title: page?.title ?? '',
        via: 'archive',
        isSure: false,
        evidence,
      },
      text: page?.text,
    };
  }
}
