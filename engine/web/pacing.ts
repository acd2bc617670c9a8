import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Problem, WebError } from './outcome';

const DAY = 86_400_000;
const DEFAULT_PAUSE = 60_000;

/** Shared by all fetchers, so that two jobs on one site do not double its load. */
const hosts = new LRUCache<string, { nextAt: number; closedUntil: number }>({
  max: 5000,
  memoMethod: () => ({ nextAt: 0, closedUntil: 0 }),
});

const rateLimited = (retryAt: number): Problem => ({
  kind: 'rate-limited',
  reason: 'the server asked for a pause',
  retryAt,
});

/** Waits for the host's next free moment, unless it asked for a pause longer than `patience`. */
export async function takeTurn(
  host: string,
  gap: number,
  patience: number,
  signal?: AbortSignal,
): Promise<void> {
  const state = hosts.memo(host);
  for (;;) {
    const now = Date.now();
    if (state.closedUntil - now > patience) throw new WebError(rateLimited(state.closedUntil));
    const wait = Math.max(state.nextAt, state.closedUntil) - now;
    if (wait <= 0) break;
    await sleep(wait, undefined, { signal });
  }
  state.nextAt = Date.now() + gap;
}

/** Leaves a host alone for as long as its Retry-After says, in seconds or as a date. */
export function pauseHost(host: string, retryAfter = ''): Problem {
  const now = Date.now();
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  const until = now + (Number.isNaN(asked) ? DEFAULT_PAUSE : Math.min(asked, DAY));
  hosts.memo(host).closedUntil = until;
  return rateLimited(until);
}
