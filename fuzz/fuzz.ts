import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Order, Report, Settings } from './protocol';

const HEAP_MB = 512;
/** A case is given up as a hang after this many times its allowance, by the clock. */
const HANG_FACTOR = 20;

/** Runs in a process of its own, since a hang in a pattern or in SQLite can only be ended from outside. */
async function runChild(
  order: Order,
  onReport: (report: Report) => void,
): Promise<string | undefined> {
  const child = fork(new URL('child.ts', import.meta.url), [JSON.stringify(order)], {
    execArgv: ['--import', 'tsx', `--max-old-space-size=${HEAP_MB}`],
    serialization: 'advanced',
  });
  let watchdog: NodeJS.Timeout | undefined;
  child.on('message', (report: Report) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => child.kill('SIGKILL'), order.slowSeconds * HANG_FACTOR * 1000);
    onReport(report);
  });
  const [status] = (await once(child, 'close')) as [number | null];
  clearTimeout(watchdog);
  if (status === 0) return undefined;
  return child.killed ? 'hung' : 'ended the process, or ran out of memory';
}

/** Feeds one target mutated inputs. Gives how many were tried, and those that failed. */
export async function fuzz(
  target: string,
  settings: Settings,
): Promise<{ tried: number; faults: Report[] }> {
  const folder = mkdtempSync(join(tmpdir(), 'caterbook-fuzz-'));
  const faults: Report[] = [];
  const input = join(folder, 'case');
  const deadline = performance.now() + 1000 * settings.seconds;
  let tried = 0;
  const note = (report: Report): void => {
    tried = report.at + 1;
    if (report.fault) faults.push(report);
  };
  try {
    // A child that dies is followed by another, which goes on after the fatal input.
    while (performance.now() < deadline) {
      rmSync(input, { force: true });
      const seconds = (deadline - performance.now()) / 1000;
      const death = await runChild({ ...settings, seconds, target, folder, from: tried }, note);
      if (!death) break;
      if (!existsSync(input)) throw new Error(`The target ${target} fails on its own samples.`);
      faults.push({ at: tried - 1, fault: death, bytes: readFileSync(input) });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return { tried, faults };
}
