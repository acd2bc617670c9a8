import { setMaxListeners } from 'node:events';
import { setImmediate as breathe } from 'node:timers/promises';
import { Tally } from '../../shared/tally';
import { parseAddress } from '../library/address';
import { pageIdentity } from './address';
import type { Fetcher } from './fetcher';
import type { Link } from './links';
import { type Failure, NEVER_REQUESTED, NO_ANSWER } from './outcome';
import type { Page } from './page';
import { type Opened, openPage } from './reader';
import { isTrap, Rations } from './traps';

const MOST_SILENCES_IN_A_ROW = 5;

/** Decides the order of a crawl. */
export interface Frontier {
  /**
   * Hears of every link to a page in scope that has not been requested, repeats included, after
   * the crawl's consumer has dealt with the page that it is on.
   */
  offer?(link: Link): void;
  /**
   * The address to fetch next, or undefined when none waits. Repeats are skipped for it. While
   * requests are `underWay` it may also give none, and is asked again when one has been dealt with.
   */
  next(underWay: ReadonlySet<string>): string | undefined;
}

export interface CrawlOptions {
  fetcher: Fetcher;
  /** Fetched first and in order, whatever the scope. */
  seeds?: string[];
  /** The most pages to request, seeds and failures included. */
  budget: number;
  inScope?: (url: string) => boolean;
  /** Breadth-first by default. */
  frontier?: Frontier;
  /** With 1, each choice is made knowing every earlier page. */
  concurrency?: number;
  signal?: AbortSignal;
  ledger?: Ledger;
}

/** Kept up to date by a crawl, for a caller that shows progress or goes on later. */
export class Ledger {
  spent = 0;
  /** Addresses that were passed over because their site had stopped answering. */
  abandoned = 0;
  readonly underWay = new Set<string>();
}

/** `requested` is the address that was asked for, and `url` the one where it ended. */
type Visit = (Opened | Failure) & { requested: string };

/** First come, first served. `waiting` goes before any link. */
export function breadthFirst(waiting: string[] = []): Frontier {
  const queue = new Set(waiting);
  return {
    offer: ({ url }) => void queue.add(url),
    next() {
      const { value } = queue.values().next();
      if (value !== undefined) queue.delete(value);
      return value;
    },
  };
}

/**
 * Yields pages and failures as they arrive, each page once, and keeps none of them. Leaving the
 * loop ends the crawl; aborting the signal throws its reason.
 */
export async function* crawl(options: CrawlOptions): AsyncGenerator<Visit, void> {
  const {
    fetcher,
    seeds = [],
    budget,
    inScope = () => true,
    frontier = breadthFirst(),
    concurrency = 4,
    ledger = new Ledger(),
  } = options;
  const ended = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, ended.signal]) : ended.signal;
  setMaxListeners(0, signal);
  const seedsLeft = seeds.values();
  const requested = new Set<string>();
  const delivered = new Set<string>();
  const silences = new Tally<string>();
  const rations = new Rations();
  const running = new Set<Promise<void>>();
  const arrived: Promise<Visit>[] = [];

  function start(url: string): void {
    ledger.spent++;
    ledger.underWay.add(url);
    const visit = openPage(fetcher, url, { signal }).then((outcome) => ({
      ...outcome,
      requested: url,
    }));
    const arrive = (): void => {
      running.delete(done);
      arrived.push(visit);
    };
    const done = visit.then(arrive, arrive);
    running.add(done);
  }

  function startMore(): void {
    while (ledger.underWay.size < concurrency && ledger.spent < budget) {
      const seed = seedsLeft.next().value;
      const url = seed ?? frontier.next(ledger.underWay);
      if (url === undefined) return;
      const identity = pageIdentity(url);
      if (requested.has(identity)) continue;
      requested.add(identity);
      if (silences.of(parseAddress(url).site) >= MOST_SILENCES_IN_A_ROW) ledger.abandoned++;
      else if (seed !== undefined || rations.take(url)) start(url);
    }
  }

  function offerLinks(page: Page): void {
    if (!frontier.offer || page.meta.nofollow) return;
    const wanted = new Map<string, boolean>();
    for (const link of page.links) {
      const { url } = link;
      if (!wanted.has(url))
        wanted.set(url, !requested.has(pageIdentity(url)) && inScope(url) && !isTrap(url));
      if (wanted.get(url)) frontier.offer(link);
    }
  }

  try {
    for (;;) {
      signal.throwIfAborted();
      startMore();
      if (arrived.length === 0) {
        if (running.size === 0) return;
        await Promise.race(running);
      }
      const visit = await arrived.shift()!;
      ledger.underWay.delete(visit.requested);
      const { site } = parseAddress(visit.requested);
      if (!visit.ok && (NO_ANSWER.has(visit.kind) || visit.kind === 'rate-limited'))
        silences.add(site);
      else silences.delete(site);
      if (!visit.ok) {
        if (NEVER_REQUESTED.has(visit.kind) && visit.redirects.length === 0) ledger.spent--;
        yield visit;
        // Refusals come without any waiting, and a long run of them must not starve other work.
        await breathe();
        continue;
      }
      const identity = pageIdentity(visit.url);
      const strayed =
        visit.redirects.length > 0 && !inScope(visit.url) && !seeds.includes(visit.requested);
      if (strayed || delivered.has(identity)) continue;
      requested.add(identity);
      delivered.add(identity);
      yield visit;
      offerLinks(visit.page);
    }
  } finally {
    ended.abort();
  }
}
