import { messageOf, UserError } from '../../shared/errors';
import type { Context } from '../host/context';
import type { Progress } from '../host/jobs';
import { readPreferences } from '../library/preferences';
import { CONSENT_WITHDRAWN, fetchingJob } from '../web/consent';
import { dueIds, unreadIds } from './checks';

const SETTLING = 1000;
const ROUND = 5 * 60_000;
/** Old links are checked again a few at a time. New ones are all read at once. */
const RECHECKS_A_ROUND = 100;

/** Reads pages while a window is open, the user has agreed, and reading is not paused. */
class Background {
  offline = false;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  private progress: Progress | undefined;
  private nextRound = 0;
  /** The job was cancelled or failed. That is a pause which ends when CaterBook does. */
  private halted = false;
  private isServing = false;

  constructor(private readonly context: Context) {}

  get paused(): boolean {
    return (
      this.halted ||
      this.context.library.number("SELECT count(*) FROM settings WHERE key = 'readingPaused'") > 0
    );
  }

  setPaused(paused: boolean): void {
    this.context.library.run(
      paused
        ? "INSERT OR REPLACE INTO settings VALUES ('readingPaused', 'true')"
        : "DELETE FROM settings WHERE key = 'readingPaused'",
    );
    this.halted = false;
    this.nextRound = 0;
    this.announce();
  }

  serve(): () => Promise<void> {
    this.isServing = true;
    const rounds = setInterval(() => this.reconsider(), ROUND / 5);
    const unsubscribe = this.context.subscribe(({ type }) => {
      if (type === 'changed' || type === 'featureChanged') this.reconsider();
    });
    this.reconsider();
    return async () => {
      this.isServing = false;
      unsubscribe();
      clearInterval(rounds);
      clearTimeout(this.timer);
      this.interrupt();
      await this.running;
    };
  }

  private get isWanted(): boolean {
    return readPreferences(this.context.library).network === 'allowed' && !this.paused;
  }

  /** Stops at once, but starts only after a burst of changes. */
  private reconsider(): void {
    if (!this.running) this.timer ??= setTimeout(() => this.start(), SETTLING);
    else if (!this.isWanted) this.interrupt();
  }

  /** Reading goes on when it is wanted again, which it does not after the job's Cancel button. */
  private interrupt(): void {
    this.progress?.cancel(CONSENT_WITHDRAWN);
  }

  private start(): void {
    this.timer = undefined;
    if (!this.isWanted) return;
    const { library } = this.context;
    const { allowLocal } = readPreferences(library);
    const isRound = Date.now() >= this.nextRound;
    if (this.offline && !isRound) return;
    const ids = [
      ...unreadIds(library, allowLocal),
      ...(isRound ? dueIds(library).slice(0, RECHECKS_A_ROUND) : []),
    ];
    if (isRound) this.nextRound = Date.now() + ROUND;
    if (ids.length === 0) return;
    this.running = this.read(ids).finally(() => {
      this.running = undefined;
      if (this.isServing) this.announce();
    });
  }

  private read(ids: number[]): Promise<void> {
    const { library, emit } = this.context;
    return fetchingJob(this.context, 'pages', 'Reading pages', async (access, progress) => {
      this.progress = progress;
      try {
        const { readPages } = await import('./reading');
        const options = { ...access, stopWhenOffline: true };
        this.offline = (await readPages(library, ids, options, progress)).offline;
      } catch (error) {
        if (progress.signal.reason === CONSENT_WITHDRAWN) return;
        this.halted = true;
        if (!(error instanceof UserError))
          emit({ type: 'notice', message: `Reading pages is paused: ${messageOf(error)}` });
      }
    });
  }

  private announce(): void {
    this.context.emit({ type: 'featureChanged', feature: 'pages' });
  }
}

export const backgroundOf = (context: Context): Background => new Background(context);
