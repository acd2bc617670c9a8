import type { Page } from '@playwright/test';

/** An element that is there, and holds the text. */
export type Sight = [selector: string, text?: string];

interface Probe {
  /** Milliseconds from the next click or key until a frame shows its rows. */
  nextListing(): Promise<number>;
  /** Milliseconds from the next click or key until a frame shows all of these. */
  nextSights(sights: Sight[]): Promise<number>;
  /** Milliseconds from the navigation until a frame showed rows. */
  firstRows: Promise<number>;
  /** The length of every frame while the table scrolls by `step` pixels a frame. */
  scroll(step: number, frames: number): Promise<number[]>;
}

declare global {
  var probe: Probe;
}

/** Runs in the page. Times are taken there, so the driver's own delays are not in them. */
function probe(): void {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const painted = async (): Promise<number> => {
    await frame();
    // The first task after the frame, before the timers that the window set for that moment.
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    return performance.now();
  };
  const until = (holds: (changes: MutationRecord[]) => unknown): Promise<number> =>
    new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        if (!holds(changes)) return;
        observer.disconnect();
        resolve(painted());
      });
      observer.observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['aria-busy', 'aria-selected'],
      });
    });
  let inputAt = 0;
  for (const type of ['pointerdown', 'pointerup', 'keydown']) {
    addEventListener(type, ({ timeStamp }) => (inputAt = timeStamp), true);
  }
  const sinceInput = async (holds: Parameters<typeof until>[0]): Promise<number> =>
    (await until(holds)) - inputAt;
  const isShown = ([selector, text = '']: Sight): unknown =>
    document.querySelector(selector)?.textContent.includes(text);
  globalThis.probe = {
    firstRows: until(() => document.querySelector('[role=row][aria-selected]')),
    nextListing: () =>
      sinceInput((changes) =>
        changes.some(
          ({ attributeName, target }) =>
            attributeName === 'aria-busy' && (target as Element).ariaBusy === 'false',
        ),
      ),
    nextSights: (sights) => sinceInput(() => sights.every(isShown)),
    async scroll(step, frames) {
      const table = document.querySelector('[role=grid]')!;
      const lengths = [];
      for (let last = await frame(); lengths.length < frames;) {
        table.scrollTop += step;
        const now = await frame();
        lengths.push(now - last);
        last = now;
      }
      return lengths;
    },
  };
}

/** tsx wraps functions in a `__name` helper, which the page lacks. */
export const installProbe = (page: Page): Promise<unknown> =>
  page.addInitScript(`{ const __name = (value) => value; (${probe.toString()})(); }`);

/** Does `act`, and gives the time until its rows, or until `shown`, are on screen. */
export async function timed(
  page: Page,
  act: () => Promise<unknown>,
  ...shown: Sight[]
): Promise<number> {
  const waiting = await page.evaluateHandle(
    (wanted) => ({
      ms: wanted.length > 0 ? globalThis.probe.nextSights(wanted) : globalThis.probe.nextListing(),
    }),
    shown,
  );
  await act();
  return waiting.evaluate(({ ms }) => ms);
}
