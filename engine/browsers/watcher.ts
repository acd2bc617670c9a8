import { stat } from 'node:fs/promises';
import { messageOf } from '../../shared/errors';
import type { Reading } from '../formats/entry';
import { onFileEvents } from './file-events';
import { placesDigest } from './places-digest';
import { readSource, stampOf } from './source-files';

/** One save raises several events. */
const SETTLE_MS = 20;
/** A file that is missing or cut off may be in the middle of being saved. */
const PATIENCE_MS = 1000;
/**
 * Events are dropped in a burst and during sleep, and network folders raise none. So a source is
 * also looked at: soon after a change, then ever more seldom, down to this.
 */
const SLOWEST_LOOK_MS = { file: 5000, folder: 60_000 };
/** A lock or a refusal can end without any change to the file. */
const RETRY_MS = 30_000;

interface WatchListener {
  read(reading: Reading, fingerprint: string, signal: AbortSignal): Promise<void>;
  /** Why the source cannot be read in full, or null when it can. Called when that changes. */
  trouble(message: string | null): void;
}

/** Reads a source whenever its bookmarks may have changed. It never writes, and takes no lock. */
export class Watcher {
  /** Resolves once the source has been read, or found unchanged, and is being watched. */
  readonly ready: Promise<void>;
  private readonly stopped = new AbortController();
  private stopEvents: (() => Promise<void>) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private queue: Promise<void> = Promise.resolve();
  private pause = SETTLE_MS;
  private isFolder = false;
  private wasSignalled = false;
  private stamp: string | undefined;
  private trouble: { since: number; retryAt: number } | undefined;
  private message: string | null | undefined;

  /** `fingerprint` is the one that the listener was last given, perhaps in an earlier run. */
  constructor(
    private readonly location: string,
    private fingerprint: string | null,
    private readonly listener: WatchListener,
  ) {
    this.ready = this.enqueue(async () => {
      await this.listen();
      await this.look(false);
    });
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    clearTimeout(this.timer);
    await this.queue;
    await this.stopEvents?.();
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(async () => {
      if (this.stopped.signal.aborted) return;
      await work();
      const slowest = SLOWEST_LOOK_MS[this.isFolder && !this.trouble ? 'folder' : 'file'];
      this.pause = this.wasSignalled ? SETTLE_MS : Math.min(2 * this.pause, slowest);
      this.lookIn(this.pause);
    }));
  }

  private lookIn(milliseconds: number): void {
    clearTimeout(this.timer);
    if (this.stopped.signal.aborted) return;
    this.timer = setTimeout(() => void this.enqueue(() => this.look(true)), milliseconds);
  }

  private async listen(): Promise<void> {
    await this.stopEvents?.();
    this.isFolder = (await stat(this.location).catch(() => undefined))?.isDirectory() ?? false;
    this.stopEvents = await onFileEvents(this.location, this.isFolder, () => {
      if (!this.wasSignalled) this.lookIn(SETTLE_MS);
      this.wasSignalled = true;
    });
  }

  private async look(isPatient: boolean): Promise<void> {
    if (this.wasSignalled) this.pause = SETTLE_MS;
    this.wasSignalled = false;
    const stamp = await stampOf(this.location);
    if (stamp !== this.stamp) this.pause = SETTLE_MS;
    else if (!this.trouble || Date.now() < this.trouble.retryAt) return;
    this.stamp = stamp;
    const fingerprint = placesDigest(this.location) ?? stamp;
    const mayWait = isPatient && Date.now() - (this.trouble?.since ?? Date.now()) < PATIENCE_MS;
    try {
      if (fingerprint === this.fingerprint) await this.recover();
      else await this.read(fingerprint, mayWait);
    } catch (error) {
      if (!this.stopped.signal.aborted) this.noteTrouble(messageOf(error), mayWait);
    }
  }

  private async read(fingerprint: string, mayWait: boolean): Promise<void> {
    const { signal } = this.stopped;
    const reading = await readSource(this.location, { signal });
    // A list that is read while it is written can end in half an address.
    if (mayWait && fingerprint === this.stamp && fingerprint !== (await stampOf(this.location))) {
      this.noteTrouble('', true);
      return;
    }
    const warning = reading.partial ? reading.warnings[0] : undefined;
    // In a folder, a bad file is no reason to keep the others waiting.
    if (!warning || !mayWait || this.isFolder) {
      await this.listener.read(reading, warning ? '' : fingerprint, signal);
      this.fingerprint = warning ? '' : fingerprint;
    }
    if (warning) this.noteTrouble(warning, mayWait);
    else await this.recover();
  }

  private async recover(): Promise<void> {
    const hadTrouble = this.trouble !== undefined;
    this.trouble = undefined;
    this.say(null);
    // The folder may be a new one by now.
    if (hadTrouble) await this.listen();
  }

  private noteTrouble(message: string, mayWait: boolean): void {
    const now = Date.now();
    this.trouble = { since: this.trouble?.since ?? now, retryAt: mayWait ? now : now + RETRY_MS };
    if (!mayWait) this.say(message);
  }

  private say(message: string | null): void {
    if (message !== this.message) this.listener.trouble((this.message = message));
  }
}
