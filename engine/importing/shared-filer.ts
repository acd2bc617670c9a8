import { availableParallelism } from 'node:os';
import { Filer, type Filing } from '../filing/filer';
import { fileRun, type Run } from '../filing/source-context';
import type { Library } from '../library/library';
import { wordTable } from '../topics/word-table';
import { FilingHelper } from './filing-helper';

interface Order {
  run: Run;
  done: (filings: Filing[]) => void;
}

/** How many links make it worth reading the whole model, and starting a helper late. */
const FEWEST = { toReadAhead: 300, toStart: 15_000 };
/** Enough to keep the helper busy while this thread works a slice. */
const MOST_SENT = 1500;

/** Files an import's links, a large one with a helper thread. The filings are the same. */
export class SharedFiler {
  /** How many links have been ordered, and how many of those are filed. */
  ordered = 0;
  filed = 0;
  private filer: Filer | undefined;
  private helper: FilingHelper | undefined;
  /** The helper has the orders from `answered` up to `sent`. This thread works from the far end. */
  private readonly orders: (Order | undefined)[] = [];
  private answered = 0;
  private sent = 0;
  private linksSent = 0;

  private constructor(private readonly library: Library) {}

  /** When `work` ends, the helper answers what it has been sent, and then ends too. */
  static async during<Result>(
    library: Library,
    work: (filer: SharedFiler) => Promise<Result>,
  ): Promise<Result> {
    const filer = new SharedFiler(library);
    return work(filer).finally(() => filer.helper?.dismiss());
  }

  /** Best called before a large file is read, so that the helper gets ready meanwhile. */
  startHelper(): void {
    if (availableParallelism() > 1) this.helper ??= new FilingHelper(this.library.directory);
  }

  get isHelped(): boolean {
    return this.helper !== undefined;
  }

  order(run: Run, done: Order['done']): void {
    this.orders.push({ run, done });
    this.ordered += run.wanted.length;
    if (this.ordered >= FEWEST.toStart) this.startHelper();
    if (this.ordered >= FEWEST.toReadAhead && !this.helper) wordTable().readAhead();
    this.exchange(MOST_SENT);
  }

  /** Gets at least one more run filed, if any is left. */
  advance(): void {
    if (this.orders.length > this.sent) {
      const order = this.orders.pop()!;
      this.finish(order, fileRun((this.filer ??= new Filer(this.library)), order.run));
    } else if (this.answered < this.sent && !this.helper!.awaitAnswer()) {
      this.helper!.dismiss();
      [this.helper, this.sent] = [undefined, this.answered];
    }
    this.exchange(MOST_SENT);
  }

  /** Leaves all that is still to be filed to the helper. */
  handOver(): void {
    this.exchange(Infinity);
  }

  /** Takes the helper's answers, and tops up its work to `most` links. */
  private exchange(most: number): void {
    const { helper, orders } = this;
    if (!helper) return;
    for (let filings; (filings = helper.take()); orders[this.answered++] = undefined) {
      this.linksSent -= filings.length;
      this.finish(orders[this.answered]!, filings);
    }
    while (this.linksSent < most && this.sent < orders.length) {
      const { run } = orders[this.sent++]!;
      this.linksSent += run.wanted.length;
      helper.send(run);
    }
  }

  private finish({ done }: Order, filings: Filing[]): void {
    done(filings);
    this.filed += filings.length;
  }
}
