import { Tally } from '../../shared/tally';
import type { Frontier } from '../web/crawler';
import { domainOf } from '../web/domain';
import { isTrap } from '../web/traps';
import type { Guide, Lead, Reading } from './guide';
import type { Outlink } from './outlinks';

/** Every lead is weighed anew for each choice, so the poorest are dropped beyond this many. */
const MOST_LEADS = 4000;
const MOST_ANCHORS = 6;
/** A site that has had every request so far competes with this much less of its priority. */
const CROWDING = 0.5;
/** While the best lead's site is busy, another is followed only if it is nearly as good. */
const NEARLY = 0.7;

type Waiting = Lead & { site: string; priority: number; weighedAt: number };

/** The links that wait to be followed: best first, spread over sites, and one at a time on each. */
export class Leads implements Frontier {
  private waiting = new Map<string, Waiting>();
  private readonly followed = new Map<string, Waiting>();
  private readonly closed = new Set<string>();
  private readonly requestsTo = new Tally<string>();
  private pagesNoted = 0;

  constructor(
    private readonly guide: Guide,
    private readonly isWanted: (identity: string) => boolean,
  ) {}

  /** Takes the place of `offer`, since each link comes with its page's reading. */
  note(outlinks: Outlink[], source: Reading): void {
    this.pagesNoted++;
    for (const { url, identity, text, inContent } of outlinks) {
      let lead = this.waiting.get(identity);
      if (!lead) {
        if (this.closed.has(identity) || isTrap(url) || !this.isWanted(identity)) continue;
        lead = {
          url,
          identity,
          site: domainOf(url),
          anchors: [],
          sources: [],
          citers: [],
          priority: 0,
          weighedAt: 0,
        };
        this.waiting.set(identity, lead);
      }
      if (lead.sources.at(-1) !== source) lead.sources.push(source);
      if (inContent && lead.citers.at(-1) !== source) lead.citers.push(source);
      if (text && lead.anchors.length < MOST_ANCHORS && !lead.anchors.includes(text))
        lead.anchors.push(text);
      this.guide.notice?.(lead);
    }
    if (this.waiting.size > MOST_LEADS * 1.25) this.prune();
  }

  /** Marks a page as seen under this identity. Returns whether it was not before. */
  close(identity: string): boolean {
    this.waiting.delete(identity);
    return this.closed.size < this.closed.add(identity).size;
  }

  leadTo(url: string): Lead {
    return this.followed.get(url)!;
  }

  /** Puts back a lead whose request was broken off. */
  reopen(url: string): void {
    const lead = this.followed.get(url)!;
    this.closed.delete(lead.identity);
    this.waiting.set(lead.identity, lead);
  }

  next(underWay: ReadonlySet<string>): string | undefined {
    const busy = new Set([...underWay].map(domainOf));
    if (busy.size > 0 && [...this.waiting.values()].every(({ site }) => busy.has(site)))
      return undefined;
    let choice: Waiting | undefined;
    let [bestFree, best] = [-1, 0];
    for (const lead of this.waiting.values()) {
      const share = this.requestsTo.of(lead.site) / (this.followed.size + 5);
      const worth = this.priorityOf(lead) * (1 - CROWDING * share);
      best = Math.max(best, worth);
      if (worth <= bestFree || busy.has(lead.site)) continue;
      choice = lead;
      bestFree = worth;
    }
    if (!choice || bestFree < best * NEARLY) return undefined;
    this.close(choice.identity);
    this.followed.set(choice.url, choice);
    this.requestsTo.add(choice.site);
    return choice.url;
  }

  /** Worked out once for each page read, however many choices are made from it. */
  private priorityOf(lead: Waiting): number {
    if (lead.weighedAt !== this.pagesNoted) {
      lead.priority = this.guide.priority(lead);
      lead.weighedAt = this.pagesNoted;
    }
    return lead.priority;
  }

  private prune(): void {
    const kept = [...this.waiting.values()]
      .sort((a, b) => this.priorityOf(b) - this.priorityOf(a))
      .slice(0, MOST_LEADS);
    this.waiting = new Map(kept.map((lead) => [lead.identity, lead]));
  }
}
