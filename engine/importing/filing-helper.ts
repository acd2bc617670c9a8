import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Filing } from '../filing/filer';
import type { Run } from '../filing/source-context';
import { tableMemory } from '../topics/word-table';
import { packRun, unpackFilings, type HelperData, type PackedFilings } from './filing-messages';

/** The build puts the worker beside every other bundle. */
const WORKER = new URL('filing-worker.js', import.meta.url);
/** A run takes a few milliseconds, so a thread that is silent for this long has died. */
const PATIENCE_MS = 3000;

/** A second thread that files runs in turn. Its answers can be fetched from within a transaction. */
export class FilingHelper {
  private readonly channel = new MessageChannel();
  private readonly answered = new Int32Array(new SharedArrayBuffer(4));
  /** Answers that came while this thread was waiting for something else. */
  private readonly delivered: PackedFilings[] = [];
  private taken = 0;
  private hasFailed = false;

  constructor(directory: string) {
    // A port closes with the thread only when it is empty, and a cancelled import takes no answers.
    this.channel.port1.on('message', (answer: PackedFilings) => this.delivered.push(answer));
    const port = this.channel.port2;
    new Worker(WORKER, {
      execArgv: [],
      workerData: {
        directory,
        port,
        answered: this.answered,
        memory: tableMemory(),
      } satisfies HelperData,
      transferList: [port],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    }).on('error', () => (this.hasFailed = true));
  }

  send(run: Run): void {
    this.channel.port1.postMessage(packRun(run));
  }

  /** The filings of the oldest run, if they are ready. */
  take(): Filing[] | undefined {
    const answer =
      this.delivered.shift() ??
      (receiveMessageOnPort(this.channel.port1)?.message as PackedFilings | undefined);
    if (!answer) return undefined;
    this.taken++;
    return unpackFilings(answer);
  }

  /** Blocks until `take` has something, and tells whether it does. */
  awaitAnswer(): boolean {
    const deadline = Date.now() + PATIENCE_MS;
    // An answer is counted only after it was sent, so it may be taken before it is counted.
    for (let count; (count = Atomics.load(this.answered, 0)) <= this.taken;) {
      if (this.hasFailed || Date.now() >= deadline) return false;
      Atomics.wait(this.answered, 0, count, PATIENCE_MS);
    }
    return true;
  }

  /** The thread ends once it has answered all that it was sent. */
  dismiss(): void {
    this.channel.port1.postMessage(null);
  }
}
