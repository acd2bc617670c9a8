import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { quietProgress } from '../host/jobs';
import { sideBySide } from './side-by-side';

test('after an error nothing more is begun, and what was begun ends before it is thrown', async () => {
  const ended = [];
  const work = async (item) => {
    if (item === 2) throw new Error('broken');
    await setImmediate();
    ended.push(item);
  };
  await expect(sideBySide([1, 2, 3, 4, 5], 2, quietProgress(), work)).rejects.toThrow('broken');
  expect(ended).toEqual([1]);
});
