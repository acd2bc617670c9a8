import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Filer, type Filing } from '../filing/filer';
import { fileRun, type Run } from '../filing/source-context';
import type { Library } from '../library/library';
import { wordTable } from '../topics/word-table';
import { packRun, unpackFilings, type PackedFilings } from './filing-messages';

interface Order {
  run: Run;
  done: (filings: Filing[]) => void;
}

/** The build puts the worker beside every other bundle. */
const WORKER = new URL('filing-worker.js', import.meta.url);
/** With fewer links, the second core is better spent on compiling this thread's code. */
const FEWEST_WORTH_A_HELPER = 15_000;
const FEWEST_WORTH_READING_AHEAD = 300;
/** Enough to keep the helper busy while this thread works a slice. */
const MOST_SENT = 1200;

/** Files an import's links, a large one with a helper thread. The filings are the same. */
export class SharedFiler {
  /** How many links have been ordered, and how many of those are filed. */
  ordered = 0;
  filed = 0;
  private filer: Filer | undefined;
  private helper: Worker | 'none' | 'failed' = 'none';
  private readonly waiting: Order[] = [];
  private readonly sent: Order[] = [];
  private sentLinks = 0;
  private onAnswer = (): void => undefined;

  constructor(private readonly library: Library) {}

  /** `done` is called by the time that `filed` has caught up with `ordered`. */
  order(run: Run, done: Order['done']): void {
    this.waiting.push({ run, done });
    this.ordered += run.wanted.length;
    if (this.ordered >= FEWEST_WORTH_READING_AHEAD) wordTable().readAhead();
    if (this.ordered >= FEWEST_WORTH_A_HELPER) this.startHelper();
    this.feedHelper();
  }

  /** Files one more run, or waits for the helper to. */
  advance(): Promise<void> | undefined {
    const order = this.waiting.pop();
    if (!order) return new Promise((resolve) => (this.onAnswer = resolve));
    this.finish(order, fileRun((this.filer ??= new Filer(this.library)), order.run));
    return undefined;
  }

  close(): void {
    this.waiting.length = 0;
    if (this.helper instanceof Worker) this.helper.postMessage(null);
  }

  private startHelper(): void {
    if (this.helper !== 'none' || availableParallelism() < 2) return;
    this.helper = new Worker(WORKER, {
      execArgv: [],
      workerData: this.library.directory,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    })
      .on('message', (answer: PackedFilings) => this.take(answer))
      .on('error', () => {
        // What it has left unanswered is filed here.
        this.helper = 'failed';
        this.waiting.push(...this.sent.splice(0));
        this.onAnswer();
      });
  }

  private feedHelper(): void {
    const { helper } = this;
    if (!(helper instanceof Worker)) return;
    while (this.sentLinks < MOST_SENT && this.waiting.length > 0) {
      const order = this.waiting.pop()!;
      this.sent.push(order);
      this.sentLinks += order.run.wanted.length;
      helper.postMessage(packRun(order.run));
    }
  }

  private take(answer: PackedFilings): void {
    const order = this.sent.shift()!;
    this.sentLinks -= order.run.wanted.length;
    this.finish(order, unpackFilings(answer));
    this.feedHelper();
    this.onAnswer();
  }

  private finish({ done }: Order, filings: Filing[]): void {
    done(filings);
    this.filed += filings.length;
  }
}
