import { setMaxListeners } from 'node:events';
import type { Find } from '../../shared/discovery';
import { UserError } from '../../shared/errors';
import { parseAddress } from '../library/address';
import { pageIdentity } from '../web/address';
import { crawl, Ledger } from '../web/crawler';
import type { Fetcher } from '../web/fetcher';
import { fingerprintOf } from '../web/likeness';
import type { Problem } from '../web/outcome';
import type { Page } from '../web/page';
import { openPage } from '../web/reader';
import { WALL_REASONS, wallOf } from '../web/walls';
import type { Guide, Lead, Reading } from './guide';
import { Leads } from './leads';
import { outlinksOf } from './outlinks';
import { Reasons } from './reasons';
import type { Start } from './seeds';

/** Bookmarks read at the start of a run, and the most tried when those fail or lead nowhere. */
const SEEDS_AT_ONCE = 10;
const MOST_SEEDS = 40;
/** Requests in a row that find no network, after which the budget is not spent on more. */
const MOST_OFFLINE = 4;
const LONGEST_TEXT = 6000;

interface Run {
  fetcher: Fetcher;
  /** The most pages to request, apart from the folder's own. */
  budget: number;
  signal?: AbortSignal;
  /** Hears of each answer, with what it found and how many pages have been requested. */
  onFetched: (find: Find | null, spent: number) => unknown;
}

function noStart(failures: Problem[]): UserError {
  const all = (...kinds: string[]): boolean => failures.every(({ kind }) => kinds.includes(kind));
  if (all('private'))
    return new UserError(
      'The folder’s pages are on this computer or a private network. Allow local addresses (--allow-local) to start from them.',
    );
  if (all('offline', 'no-such-host'))
    return new UserError('None of the folder’s sites could be reached. Is this computer online?');
  return new UserError(`None of the folder’s pages could be read: ${failures[0]!.reason}.`);
}

/** A focused crawl from one folder. It can be run again, and then goes on from where it ended. */
export class Explorer {
  private readonly leads: Leads;
  private readonly reasons = new Reasons();
  private readonly seeds: string[];
  private readonly fingerprints = new Set<string>();
  private readonly seedFailures: Problem[] = [];
  private seedsRead = 0;

  constructor(
    private readonly start: Start,
    private readonly guide: Guide,
  ) {
    this.seeds = [...start.seeds];
    this.leads = new Leads(guide, (identity) => !start.isKnown(identity));
    for (const { url, title } of start.examples) {
      this.leads.close(pageIdentity(url));
      this.learn({ identity: pageIdentity(url), title, text: '', links: [] });
    }
  }

  /** Returns how much of the budget is left, which is more than none when the links ran out. */
  async run(run: Run): Promise<number> {
    if (run.signal) setMaxListeners(0, run.signal);
    let left = run.budget;
    for (let tried = 0; left > 0 && tried < MOST_SEEDS; tried += SEEDS_AT_ONCE) {
      await this.readSeeds(run);
      left -= await this.follow(run, run.budget - left);
    }
    if (this.seedsRead === 0) throw noStart(this.seedFailures);
    return left;
  }

  private async readSeeds({ fetcher, signal }: Run): Promise<void> {
    const seeds = this.seeds.slice(0, SEEDS_AT_ONCE);
    // Read in their own order and not that of arrival, so that the same pages give the same crawl.
    const visits = await Promise.all(
      seeds.map((url) => {
        const isBookmark = this.start.examples.some((example) => example.url === url);
        return openPage(fetcher, url, { purpose: isBookmark ? 'bookmark' : 'crawl', signal });
      }),
    );
    this.seeds.splice(0, SEEDS_AT_ONCE);
    for (const visit of visits) {
      const wall = visit.ok && wallOf(visit.page);
      if (!visit.ok) this.seedFailures.push(visit);
      else if (wall) this.seedFailures.push({ kind: 'unreadable', reason: WALL_REASONS[wall] });
      else if (!this.fingerprints.has(fingerprintOf(visit.page))) {
        this.seedsRead++;
        this.leads.close(pageIdentity(visit.url));
        this.read(visit.page);
      }
    }
  }

  /** Returns how many pages were requested, beyond those that were `before`. */
  private async follow(
    { fetcher, budget, signal, onFetched }: Run,
    before: number,
  ): Promise<number> {
    const { leads } = this;
    const ledger = new Ledger();
    const options = { fetcher, signal, budget: budget - before, frontier: leads, ledger };
    let offline = 0;
    try {
      for await (const visit of crawl(options)) {
        offline = !visit.ok && visit.kind === 'offline' ? offline + 1 : 0;
        if (offline === MOST_OFFLINE) throw new UserError('The network can no longer be reached.');
        const find = visit.ok ? this.consider(visit.page, leads.leadTo(visit.requested)) : null;
        await onFetched(find, before + ledger.spent - ledger.underWay.size);
      }
    } finally {
      for (const url of ledger.underWay) leads.reopen(url);
    }
    return ledger.spent;
  }

  /** A find, unless the page is a bookmark, a page seen before or a wall under another address. */
  private consider(page: Page, lead: Lead): Find | null {
    const identity = pageIdentity(page.url);
    const canonical = pageIdentity(page.meta.canonical ?? page.url);
    // Some sites name their home page as the canonical form of every page.
    const names = new Set(canonical.includes('/') ? [identity, canonical] : [identity]);
    names.delete(lead.identity);
    const isRepeat = [...names].some((name) => !this.leads.close(name) || this.start.isKnown(name));
    if (isRepeat || wallOf(page) || this.fingerprints.has(fingerprintOf(page))) return null;
    const reading = this.read(page, lead);
    const score = Math.round(this.guide.score(reading) * 1000) / 1000;
    const reasons = this.reasons.for(reading, page, (source) => this.guide.score(source));
    return {
      url: page.url,
      title: page.title,
      site: parseAddress(page.url).site,
      score,
      ...reasons,
    };
  }

  private read(page: Page, lead?: Lead): Reading {
    const outlinks = outlinksOf(page);
    const reading = {
      identity: pageIdentity(page.url),
      title: page.title,
      text: `${page.meta.description} ${page.text.slice(0, LONGEST_TEXT)}`.trim(),
      links: [...new Set(outlinks.filter((one) => one.inContent).map((one) => one.identity))],
      lead,
    };
    this.fingerprints.add(fingerprintOf(page));
    this.learn(reading);
    if (!page.meta.nofollow) this.leads.note(outlinks, reading);
    return reading;
  }

  private learn(reading: Reading): void {
    this.guide.learn(reading);
    this.reasons.learn(reading);
  }
}
