import type { Health } from '../../shared/bookmark';
import { messageOf } from '../../shared/errors';
import { plural } from '../../shared/plural';
import type { Progress } from '../host/jobs';
import type { Library } from '../library/library';
import { Fetcher, type FetcherOptions } from '../web/fetcher';
import { sideBySide } from '../web/side-by-side';
import { networkWorks, witnessesIn } from './connectivity';
import { lanesOf, type Waiting, waitingOf } from './queue';
import { storeFindings } from './store';
import type { Verdict } from './verdict';
import { type Finding, Visitor } from './visitor';

const SITES_AT_ONCE = 24;
const MOST_UNSTORED = 20;
const STORE_INTERVAL = 1000;
const MOST_IN_DOUBT = 40;
const MOST_TIMEOUTS_IN_A_ROW = 5;

const OFFLINE: Verdict = {
  health: 'unreachable',
  reason: 'neither this site nor any other answered, so the network seems to be down',
  untried: 'offline',
};
const NOT_ANSWERING: Verdict = {
  health: 'unreachable',
  reason: 'the site is not answering',
  untried: 'timeout',
};

export interface ReadingOptions extends FetcherOptions {
  /** Hears of findings once they are stored. */
  onStored?: (findings: Finding[]) => void;
  /** Ends the run when there is no network, instead of trying every link. */
  stopWhenOffline?: boolean;
}

interface ReadingResult {
  health: Record<Health, number>;
  offline: boolean;
}

/** One run through a list of bookmarks: many sites at once, and each site in order. */
class Reading {
  readonly result: ReadingResult = {
    health: { ok: 0, moved: 0, dead: 0, unreachable: 0 },
    offline: false,
  };
  private readonly visitor: Visitor;
  private readonly unstored: Finding[] = [];
  /** Failures that may be the network's fault. They count once something begun later has worked. */
  private inDoubt: { finding: Finding; at: number }[] = [];
  private witnesses: string[] | undefined;
  /** The last address that answered, which is the best witness of all. */
  private lastWorking: string | undefined;
  private done = 0;

  constructor(
    private readonly library: Library,
    private readonly waiting: Waiting[],
    private readonly options: ReadingOptions,
    private readonly progress: Progress,
  ) {
    this.visitor = new Visitor(library, new Fetcher(options), progress.signal);
  }

  async run(): Promise<void> {
    const { waiting, progress } = this;
    const timer = setInterval(() => {
      try {
        this.store();
      } catch (error) {
        progress.cancel(error);
      }
    }, STORE_INTERVAL);
    try {
      await sideBySide(lanesOf(waiting), SITES_AT_ONCE, progress, (lane) => this.readLane(lane));
      await this.settleDoubts();
    } finally {
      clearInterval(timer);
      this.store();
    }
  }

  private async readLane(lane: Waiting[]): Promise<void> {
    let timeouts = 0;
    for (const bookmark of lane) {
      if (this.result.offline && this.options.stopWhenOffline) return;
      await this.progress.breathe();
      const begun = performance.now();
      const finding: Finding =
        timeouts < MOST_TIMEOUTS_IN_A_ROW
          ? await this.visit(bookmark)
          : { bookmark, verdict: NOT_ANSWERING };
      if (finding.verdict !== NOT_ANSWERING) timeouts = finding.timedOut ? timeouts + 1 : 0;
      this.accept(finding, begun);
      if (this.inDoubt.length >= MOST_IN_DOUBT) await this.settleDoubts();
      if (this.unstored.length >= MOST_UNSTORED) this.store();
      const { length } = this.waiting;
      this.progress.report(
        ++this.done / length,
        `Reading pages, ${plural(length - this.done, 'link')} to go`,
      );
    }
  }

  /** No page, however strange, may end the run. */
  private async visit(bookmark: Waiting): Promise<Finding> {
    try {
      return await this.visitor.visit(bookmark);
    } catch (error) {
      this.progress.signal.throwIfAborted();
      const reason = `the page could not be read (${messageOf(error)})`;
      return { bookmark, verdict: { health: 'unreachable', reason } };
    }
  }

  private accept(finding: Finding, begun: number): void {
    if (finding.sign === 'doubtful') this.inDoubt.push({ finding, at: performance.now() });
    else this.unstored.push(finding);
    if (finding.sign !== 'works') return;
    this.lastWorking = finding.bookmark.url;
    this.unstored.push(
      ...this.inDoubt.filter(({ at }) => at < begun).map((doubt) => doubt.finding),
    );
    this.inDoubt = this.inDoubt.filter(({ at }) => at >= begun);
  }

  private async settleDoubts(): Promise<void> {
    const findings = this.inDoubt.splice(0).map(({ finding }) => finding);
    if (findings.length === 0) return;
    this.witnesses ??= witnessesIn(this.library);
    const witnesses = this.lastWorking ? [this.lastWorking, ...this.witnesses] : this.witnesses;
    // A new fetcher has no remembered names or open connections that could hide an outage.
    const fetcher = new Fetcher(this.options);
    this.result.offline = !(await networkWorks(witnesses, fetcher, this.progress.signal));
    for (const finding of findings)
      this.unstored.push(
        this.result.offline ? { bookmark: finding.bookmark, verdict: OFFLINE } : finding,
      );
  }

  private store(): void {
    const findings = this.unstored.splice(0);
    if (findings.length === 0) return;
    storeFindings(this.library, findings);
    for (const { verdict } of findings) this.result.health[verdict.health]++;
    this.options.onStored?.(findings);
  }
}

/** Reads these bookmarks' pages. The caller has the user's consent. What is read before a cancel is kept. */
export async function readPages(
  library: Library,
  ids: number[],
  options: ReadingOptions,
  progress: Progress,
): Promise<ReadingResult> {
  const reading = new Reading(library, waitingOf(library, ids), options, progress);
  await reading.run();
  return reading.result;
}
