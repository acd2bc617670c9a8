import { Worker } from 'node:worker_threads';
import type { Reply } from '../../shared/bridge';
import { engineIn, READER_FLAG, type WorkerSide } from './worker-protocol';

/** Each ends in one transaction, which holds the engine's thread for seconds when it is large. */
const LONG_WRITES = /^(transfer\.import|sources\.(add|reimport))$/;
/** What browsing needs. These read the library and nothing else. */
const READS = /^(views\.\w+|bookmarks\.details|filing\.(explain|suggest))$/;

const LONG_MS = 300;
const FIRST_ROW = { view: { kind: 'all' }, offset: 0, limit: 1 };

interface Reader {
  call: WorkerSide['call'];
  stop: () => Promise<void>;
}

function startReader(script: URL, directory: string): Reader {
  const worker = new Worker(script, { workerData: directory, argv: [READER_FLAG] });
  const engine = engineIn(worker, () => undefined);
  worker.on('error', console.error).on('exit', () => engine.$close());
  return {
    call: (name, input) => engine.call(name, input),
    stop: async () => {
      await engine.close().catch(() => undefined);
      await worker.terminate();
    },
  };
}

/** During an import, answers the table from a second thread, which sees the last commit. */
export class StandByReader {
  private writes = 0;
  private reader: Reader | undefined;
  private stopping: Promise<unknown> = Promise.resolve();
  private readonly reads = new Set<Promise<unknown>>();

  constructor(
    private readonly script: URL,
    private readonly directory: string,
  ) {}

  /** `askEngine` makes the call in the ordinary way, and never rejects. */
  async route(name: string, input: unknown, askEngine: () => Promise<Reply>): Promise<Reply> {
    if (LONG_WRITES.test(name)) return this.cover(askEngine);
    return this.writes > 0 && READS.test(name) ? this.read(name, input, askEngine) : askEngine();
  }

  private read(name: string, input: unknown, askEngine: () => Promise<Reply>): Promise<Reply> {
    this.reader ??= startReader(this.script, this.directory);
    const read = this.reader.call(name, input).catch(askEngine);
    this.reads.add(read);
    return read.finally(() => this.reads.delete(read));
  }

  /** Waits for the reads in hand: a thread that is ended inside SQLite aborts the process. */
  async stop(): Promise<void> {
    const { reader } = this;
    this.reader = undefined;
    const stopped = Promise.all(this.reads).then(() => reader?.stop());
    await (this.stopping = Promise.all([this.stopping, stopped]));
  }

  private async cover(write: () => Promise<Reply>): Promise<Reply> {
    this.writes++;
    const written = write();
    // The thread takes a moment to start and to read the order of the table, so no click starts it.
    const warmUp = setTimeout(
      () => void this.read('views.window', FIRST_ROW, () => written),
      LONG_MS,
    );
    const reply = await written;
    clearTimeout(warmUp);
    if (--this.writes === 0) await this.stop();
    return reply;
  }
}
