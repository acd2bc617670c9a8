import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import type { Engine } from '../host/engine';
import { importLinks, testEngine } from '../testing/test-engine';

const LINKS = [
  {
    url: 'https://shop.example/mpu6050',
    title: 'MPU6050 gyroscope guide',
    tags: 'Sensors',
    added: 1_500_000_000,
  },
  {
    url: 'https://blog.cafe.example/caf%C3%A9-cr%C3%A8me',
    title: 'Morning ritual',
    added: 1_700_000_000,
  },
  {
    url: 'https://run.example/1',
    title: 'Running in winter',
    note: 'Lent by Åsa’s club',
    folder: 'Sport/Cold',
  },
  { url: 'https://run.example/2', title: 'Run' },
  { url: 'https://run.example/3', title: 'Runway lights in winter fog' },
  { url: 'https://jp.example/', title: '東京の美味しいラーメン屋' },
  { url: 'https://code.example/1', title: 'Node.js and C++ add-ons' },
];

let engine: Engine;
beforeEach(async () => {
  engine = testEngine();
  // One at a time, so that ids follow the list.
  for (const link of LINKS) await importLinks(engine, [link]);
});

const rowsFor = async (query: string) =>
  (await engine.call('views.window', { view: { kind: 'search', query }, offset: 0, limit: 50 }))
    .rows;
const found = async (query: string) =>
  (await rowsFor(query)).filter(({ match }) => !match.byMeaning).map(({ id }) => id);

test.each([
  ['6050', [1]],
  ['GYRO', [1]],
  ['guides', [1]],
  ['gyroscpoe', [1]],
  ['hyroscope', [1]],
  ['sensor', [1]],
  ['creme', [2]],
  ['asa', [3]],
  ['cold', [3]],
  ['ラーメン', [6]],
  ['東京', [6]],
  ['node.js', [7]],
  ['c++', [7]],
  ['the winter fog', [5]],
  ['"in winter fog"', [5]],
  ['"winter in"', []],
  ['winter -fog', [3]],
  ['winter -"winter fog"', [3]],
  ['site:cafe.example', [2]],
  ['winter -site:run.example', []],
  ['tag:sensors', [1]],
  ['in:Sport/Cold', [3]],
  ['before:2018', [1]],
  ['after:2023-11 site:', [2]],
  ['https://shop.example/mpu6050', [1]],
])('%s finds %j', async (query, ids) => expect(await found(query)).toEqual(ids));

test('the word itself ranks above its other forms, and those above longer words', async () => {
  expect((await found('run')).slice(0, 3)).toEqual([4, 3, 5]);
});

test('words that stand together rank above the same words apart', async () => {
  await engine.call('bookmarks.edit', { id: 1, title: 'A long tale of the red fox' });
  await engine.call('bookmarks.edit', { id: 2, title: 'Fox in red' });
  expect(await found('red fox')).toEqual([1, 2]);
});

test('a topic finds bookmarks that never name it', async () => {
  await engine.call('bookmarks.move', { ids: [2], to: { topic: 'Home/Cooking', nearest: true } });
  expect(await found('cooking ritual')).toEqual([2]);
  expect(await found('topic:home/cooking ritual')).toEqual([2]);
});

test('matches are marked, in a snippet when the title lacks them', async () => {
  expect((await rowsFor('6050'))[0].match).toMatchObject({ title: [[3, 7]], snippet: null });
  expect((await rowsFor('asa'))[0].match.snippet).toEqual({
    text: 'Lent by Åsa’s club',
    marks: [[8, 11]],
  });
});

test('edits, the Trash and undo show at once', async () => {
  await engine.call('bookmarks.edit', { id: 4, title: 'Xylophone' });
  expect(await found('xylophone')).toEqual([4]);
  await engine.call('bookmarks.trash', { ids: [4] });
  expect(await found('xylophone')).toEqual([]);
  await engine.call('history.undo', {});
  expect(await found('xylophone')).toEqual([4]);
});

test('the index for typing finds what a scan finds, also after changes that it lacks', async () => {
  const queries = ['r', 'ru', 'run', 'unn', 'guides', 'gyroscpoe', '"run"', '東京', 'c++', '-fog'];
  const scanned = await Promise.all(queries.map(found));
  await engine.call('search.prepare', {});
  // Any change makes the engine forget its answers.
  await engine.call('folders.create', { parentId: null, name: 'Box' });
  expect(await Promise.all(queries.map(found))).toEqual(scanned);
  await engine.call('bookmarks.edit', { id: 2, title: 'Xylophone' });
  expect([await found('xylo'), await found('morning')]).toEqual([[2], []]);
});

test('a date that cannot be read finds nothing, unless it is still being typed', async () => {
  const ask = (query) =>
    engine.call('views.window', { view: { kind: 'search', query }, offset: 0, limit: 0 });
  expect(await ask('fog after:banana')).toMatchObject({
    total: 0,
    problem: { isUnfinished: false },
  });
  expect(await ask('"fog" after:20')).toMatchObject({ total: 1, problem: { isUnfinished: true } });
});

test('anything typed is a valid query', async () => {
  const piece = fc.oneof(
    fc.constantFrom('"', '-', ' ', '*', "'", '%', '(', 'site:', 'in:', 'after:', 'NEAR', 'run'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const ids = (await rowsFor(pieces.join(''))).map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
    }),
  );
});

test('any title is found by itself in quotes', async () => {
  const title = fc
    .array(fc.stringMatching(/^[a-zA-Z0-9éßдλ語]{1,8}$/), { minLength: 1, maxLength: 4 })
    .map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(title, async (text) => {
      await engine.call('bookmarks.edit', { id: 4, title: text });
      expect(await found(`"${text}"`)).toContain(4);
    }),
    { numRuns: 50 },
  );
});
