import { expect, test } from 'vitest';
import { allBookmarks, importLinks, testEngine } from '../testing/test-engine';

/** Enough to go in without triggers and without indexes. */
const MANY = Array.from({ length: 20_000 }, (_, at) => ({
  url: `https://a.test/${at}`,
  title: `Page ${at}`,
}));

const schemaOf = ({ library }) =>
  library.column('SELECT sql FROM sqlite_schema UNION SELECT sql FROM sqlite_temp_schema');
const found = ({ call }, query) => call('views.ids', { view: { kind: 'search', query } });

/** Copying a bookmark and adding another rest on the triggers that a large import takes away. */
async function expectTriggersWork(engine) {
  const before = await engine.call('bookmarks.get', { ids: [1] });
  const { folderId } = await engine.call('folders.create', { parentId: null, name: 'Box' });
  await engine.call('bookmarks.move', { ids: [1], to: { folderId }, copy: true });
  const [{ id }] = await engine.call('bookmarks.add', { links: [{ url: 'https://zebra.test/' }] });
  expect(await found(engine, '"zebra"')).toEqual([id]);
  for (let step = 0; step < 3; step++) await engine.call('history.undo', {});
  expect(await engine.call('bookmarks.get', { ids: [1] })).toEqual(before);
}

test('a large import that fails half way leaves the library as it was', async () => {
  const engine = testEngine();
  await importLinks(engine, [{ url: 'https://first.test/' }]);
  engine.library.database.exec(`
    CREATE TEMP TRIGGER fault BEFORE INSERT ON entries WHEN new.title = 'Page 9000'
    BEGIN SELECT raise(FAIL, 'Out of luck'); END`);
  const schema = schemaOf(engine);
  await expect(importLinks(engine, MANY)).rejects.toThrow('Out of luck');
  expect(schemaOf(engine)).toEqual(schema);
  expect(await allBookmarks(engine)).toHaveLength(1);
  expect(await found(engine, '"page"')).toEqual([]);
  await expectTriggersWork(engine);
});

test('a process that had the library open goes on after a large import, and can undo it', async () => {
  const engine = testEngine();
  const other = testEngine(engine.directory);
  await importLinks(other, [{ url: 'https://first.test/' }]);
  await importLinks(engine, MANY);
  const imported = await engine.call('views.overview', {});
  await expectTriggersWork(other);
  await expectTriggersWork(engine);
  await other.call('history.undo', {});
  expect(await allBookmarks(engine)).toHaveLength(1);
  await other.call('history.redo', {});
  expect((await engine.call('views.overview', {})).folders).toEqual(imported.folders);
  expect(await found(engine, '"page"')).toHaveLength(MANY.length);
});
