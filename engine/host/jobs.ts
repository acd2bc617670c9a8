import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../shared/errors';
import type { EngineEvent, Job } from '../../shared/events';

/** What a long piece of work holds. */
export interface Progress {
  readonly signal: AbortSignal;
  readonly report: (share: number | null, label?: string) => void;
  /** Call often in a loop: lets queries through now and then, and throws once cancelled. */
  readonly breathe: () => Promise<void> | undefined;
  /** Cancels the work. `signal` and `breathe` throw the reason. */
  readonly cancel: (reason?: unknown) => void;
}

const SLICE_MS = 12;
const REPORT_INTERVAL_MS = 100;

/** The long jobs that are running, for progress bars and their Cancel buttons. */
export class Jobs {
  private readonly running = new Map<number, { job: Job; progress: Progress }>();
  private lastId = 0;

  constructor(private readonly emit: (event: EngineEvent) => void) {}

  async run<Result>(
    kind: string,
    label: string,
    work: (progress: Progress) => Promise<Result>,
  ): Promise<Result> {
    const job: Job = { id: ++this.lastId, kind, label, share: null };
    const progress = this.progressOf(job);
    this.running.set(job.id, { job, progress });
    this.announce();
    try {
      return await work(progress);
    } finally {
      this.running.delete(job.id);
      this.announce();
    }
  }

  list(): Job[] {
    return [...this.running.values()].map(({ job }) => ({ ...job }));
  }

  cancel(id: number): void {
    this.running.get(id)?.progress.cancel();
  }

  private progressOf(job: Job): Progress {
    let reported = 0;
    return {
      ...quietProgress(),
      report: (share, label = job.label) => {
        Object.assign(job, { share, label });
        if (performance.now() - reported < REPORT_INTERVAL_MS) return;
        reported = performance.now();
        this.announce();
      },
    };
  }

  private announce(): void {
    this.emit({ type: 'jobs', jobs: this.list() });
  }
}

function breather(signal: AbortSignal): Progress['breathe'] {
  let sliceStart = performance.now();
  return () => {
    signal.throwIfAborted();
    if (performance.now() - sliceStart < SLICE_MS) return undefined;
    return setImmediate().then(() => {
      sliceStart = performance.now();
      signal.throwIfAborted();
    });
  };
}

/** For work that shows no progress bar, but must still let queries through. */
export function quietProgress(stop?: AbortSignal): Progress {
  const own = new AbortController();
  const signal = stop ? AbortSignal.any([stop, own.signal]) : own.signal;
  return {
    signal,
    breathe: breather(signal),
    cancel: (reason = new UserError('Cancelled.')) => own.abort(reason),
    report: () => undefined,
  };
}
