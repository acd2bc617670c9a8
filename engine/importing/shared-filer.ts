import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Filer, type Filing } from '../filing/filer';
import { fileFolder } from '../filing/source-context';
import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';
import { SIGNATURE_BYTES } from '../search/block-store';

/** Entries to file, among all those that lie beside them. */
export interface Run {
  entries: Entry[];
  neighbours: Entry[];
}

export interface Answer {
  filings: Omit<Filing, 'signature'>[];
  signatures: Uint8Array;
}

interface Order {
  run: Run;
  done: (filings: Filing[]) => void;
}

/** The build puts the worker beside every other bundle. */
const WORKER = new URL('filing-worker.js', import.meta.url);
/** Fewer links are filed before a second thread has warmed up. */
const FEWEST_WORTH_A_THREAD = 20_000;
/** Enough to keep it busy while this thread works a slice. */
const MOST_WAITING = 1200;

/** Files an import's links, sharing a large one with a second thread. The filings are the same. */
export class SharedFiler {
  private filer: Filer | undefined;
  private worker: Worker | undefined;
  private ended: Promise<unknown> | undefined;
  private isReady = false;
  private readonly orders: Order[] = [];
  private waiting = 0;
  private readonly topics = new Map<string | null, string | null>();

  constructor(private readonly library: Library) {}

  /** Says about how many links are still to be filed. */
  expect(links: number): void {
    if (this.worker || links < FEWEST_WORTH_A_THREAD || availableParallelism() < 2) return;
    const worker = (this.worker = new Worker(WORKER, {
      execArgv: [],
      workerData: this.library.directory,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    }));
    // Whatever it fails to answer is filed here in the end.
    worker.on('message', (answer: Answer) => this.take(answer)).on('error', () => undefined);
    this.ended = new Promise((resolve) => worker.once('exit', resolve)).then(
      () => (this.isReady = false),
    );
  }

  /** Calls `done` now, or by the end of `finish`. */
  file(run: Run, done: Order['done']): void {
    if (this.isReady && this.waiting < MOST_WAITING) {
      this.orders.push({ run, done });
      this.waiting += run.entries.length;
      this.worker!.postMessage(run);
    } else this.fileHere({ run, done });
  }

  async finish(): Promise<void> {
    this.worker?.postMessage(null);
    await this.ended;
    for (const order of this.orders.splice(0)) this.fileHere(order);
  }

  private fileHere({ run, done }: Order): void {
    done(fileFolder((this.filer ??= new Filer(this.library)), run.entries, run.neighbours));
  }

  /** The first answer is empty, and says that the thread is ready. */
  private take({ filings, signatures }: Answer): void {
    this.isReady = true;
    this.waiting -= filings.length;
    this.orders.shift()?.done(
      filings.map(({ topic, second, folderId, reason }, at) => {
        // One string for each topic, where the message brings one for each link.
        if (!this.topics.has(topic)) this.topics.set(topic, topic);
        const signature = signatures.subarray(at * SIGNATURE_BYTES, (at + 1) * SIGNATURE_BYTES);
        return { topic: this.topics.get(topic) ?? null, second, folderId, reason, signature };
      }),
    );
  }
}
