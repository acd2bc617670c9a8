import { setMaxListeners } from 'node:events';
import PQueue from 'p-queue';
import type { Progress } from '../host/jobs';

/** Works on several items at once. One error cancels the job, and is thrown when all have stopped. */
export async function sideBySide<Item>(
  items: Item[],
  concurrency: number,
  { signal, cancel }: Progress,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  setMaxListeners(0, signal);
  const queue = new PQueue({ concurrency });
  await queue.addAll(
    items.map((item) => async () => {
      if (!signal.aborted) await work(item).catch(cancel);
    }),
  );
  signal.throwIfAborted();
}
