import { expect, test } from 'vitest';
import { importLinks, testEngine } from '../testing/test-engine';

test('an order that is kept follows edits, new bookmarks, deleting and undo', async () => {
  const engine = testEngine();
  const add = (title) => importLinks(engine, [{ url: `https://${title}.example/`, title }]);
  const titles = async () => {
    const sort = { by: 'title', descending: false };
    const window = { view: { kind: 'all' }, sort, offset: 0, limit: 9 };
    return (await engine.call('views.window', window)).rows.map(({ title }) => title).join();
  };
  await add('b');
  await add('c');
  expect(await titles()).toBe('b,c');
  await engine.call('bookmarks.edit', { id: 2, title: 'a' });
  expect(await titles()).toBe('a,b');
  await engine.call('bookmarks.trash', { ids: [2] });
  await engine.call('bookmarks.purge', {});
  await add('d');
  expect(await titles()).toBe('b,d');
  await engine.call('history.undo', {});
  expect(await titles()).toBe('b');
  await engine.call('history.undo', {});
  await engine.call('history.undo', {});
  expect(await titles()).toBe('a,b');
});
