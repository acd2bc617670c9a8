import { useOverview } from '../state/overview';
import { sleep } from './sleep';

// The engine answers one call at a time, and drawing an answer holds up the next. So what the user
// is waiting to see goes first, what stands beside it next, and what reads the whole library last.

/** The lull grows with the library, as the work that waits for it does. */
const BOOKMARKS_PER_MS = 200;
const LONGEST_WAIT_MS = 5000;
/** A hidden window draws no frames. */
const LONGEST_FRAME_MS = 50;
const UNNOTICED_MS = 80;

let lastHurry = 0;
let urgentWork: Promise<unknown> = Promise.resolve();
let painting = Promise.resolve();
let lullQueue = Promise.resolve();

/** Says that an answer is about to be drawn. */
export function noteAnswer(): void {
  painting = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

/** Resolves when the latest answer is on screen. */
export const afterPaint = (): Promise<void> => painting;

/** Runs work that the user is waiting to see. It must not reject. */
export function urgently(work: () => Promise<void>): Promise<void> {
  lastHurry = performance.now();
  const done = work().then(noteAnswer);
  urgentWork = urgentWork.then(() => done);
  return done;
}

/** Resolves when the urgent work is on screen, also that which the present event starts. */
export const afterUrgentWork = (): Promise<void> =>
  Promise.resolve()
    .then(() => urgentWork)
    .then(afterPaint);

/** The same, but no later than the user would notice. */
export const soonAfterUrgentWork = (): Promise<void> =>
  Promise.race([afterUrgentWork(), sleep(UNNOTICED_MS)]);

/** Runs work that nobody waits for, one piece at a time, once the table has been left alone. */
export function inLull(work: () => Promise<void>): Promise<void> {
  const asked = performance.now();
  const msLeft = (): number => {
    const lull = useOverview.getState().counts.all / BOOKMARKS_PER_MS;
    return Math.min(Math.max(asked, lastHurry) + lull, asked + LONGEST_WAIT_MS) - performance.now();
  };
  return (lullQueue = lullQueue.then(async () => {
    while (msLeft() > 0) await sleep(msLeft());
    await work();
  }));
}
