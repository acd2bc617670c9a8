import { sleep } from './sleep';

/**
 * Makes `work` safe to ask for at any rate. The first request starts it at once. Those that come
 * meanwhile make one more run, after a rest as long as the last run, so that a stream of changes
 * leaves the engine free for half of the time.
 */
export function coalesce(work: () => Promise<void>): () => void {
  let requests = 0;
  let running = false;
  const run = async (): Promise<void> => {
    running = true;
    for (let served = -1; served !== requests;) {
      served = requests;
      const started = performance.now();
      await work();
      if (served === requests) break;
      await sleep(performance.now() - started);
    }
    running = false;
  };
  return () => {
    requests++;
    if (!running) void run();
  };
}
