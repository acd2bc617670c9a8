import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../shared/errors';
import { Engine } from '../host/engine';
import { grant, importLinks, temporaryDirectory, testEngine } from '../testing/test-engine';

const TITLES = ['Sourdough bread', 'Chess openings', 'Python tutorial', 'Jazz piano', 'zzqx'];
const QUERIES = ['bread', 'jazz piano', 'ches', 'site:s1', 'tag:t0', 'in:box', '-python'];

const linkOf = (n: number) => ({
  url: `https://s${n % 3}.example/page?view=${n}`,
  title: TITLES[n % TITLES.length],
  folder: `Box ${n % 2}`,
  added: 1_500_000_000 + ((n * 7919) % 100) * 1_000_000,
});

/** Each is given a number to make its choices by, and some bookmarks and a folder of the library. */
const ACTS = {
  import: (engine, n) => importLinks(engine, [n, n + 1, n + 7].map(linkOf), n % 2 === 0),
  add: ({ call }, n) => call('bookmarks.add', { links: [linkOf(n)] }),
  retitle: ({ call }, n, { ids }) => call('bookmarks.edit', { id: ids[0], title: linkOf(n).title }),
  readdress: ({ call }, n, { ids }) => call('bookmarks.edit', { id: ids[0], url: linkOf(n).url }),
  tag: ({ call }, n, { ids }) => call('tags.apply', { ids, add: [`t${n % 2}`], remove: [] }),
  untag: ({ call }, n) => call('tags.delete', { tag: `t${n % 2}` }),
  move: ({ call }, _, { ids, folderId }) => call('bookmarks.move', { ids, to: { folderId } }),
  copy: ({ call }, _, { ids, folderId }) =>
    call('bookmarks.move', { ids, to: { folderId }, copy: true }),
  retopic: ({ call }, _, { ids }) => call('bookmarks.move', { ids, to: { topic: 'Arts/Music' } }),
  trash: ({ call }, _, { ids }) => call('bookmarks.trash', { ids }),
  restore: ({ call }, _, { ids }) => call('bookmarks.restore', { ids }),
  purge: ({ call }) => call('bookmarks.purge', {}),
  mergeDuplicates: ({ call }) => call('duplicates.merge', {}),
  refile: ({ call }) => call('filing.refile', {}),
  createFolder: ({ call }, n, { folderId }) =>
    call('folders.create', { parentId: folderId, name: `Box ${n}` }),
  deleteFolder: ({ call }, _, { folderId }) => call('folders.delete', { folderId }),
  previewMerge: ({ call }, _, { folderId }) => call('folders.preview', { folderId, kind: 'merge' }),
  mergeFolder: ({ call }, _, { folderId }) => call('folders.reshape', { folderId, kind: 'merge' }),
  undo: ({ call }) => call('history.undo', {}),
  undoTwice: ({ call }) => call('history.undo', {}).then(() => call('history.undo', {})),
  redo: ({ call }) => call('history.redo', {}),
  prepareSearch: ({ call }) => call('search.prepare', {}),
  backUp: ({ call }) => call('backups.create', {}),
  restoreBackup: ({ call }) => call('backups.restore', {}),
  async importExport(engine) {
    const file = grant(engine, join(temporaryDirectory(), 'library.json'));
    await engine.call('transfer.export', { file, format: 'json' });
    await engine.call('history.undo', {});
    await engine.call('transfer.import', { files: [file], keepFolders: false });
  },
};

function subjectsOf({ library }, n: number) {
  const oneOf = (table: string, at: number) => {
    const ids = library.ids(`SELECT id FROM ${table} ORDER BY id`);
    return ids[at % ids.length] ?? 1;
  };
  return { ids: [oneOf('bookmarks', n), oneOf('bookmarks', n + 1)], folderId: oneOf('folders', n) };
}

async function allThatShows({ call }) {
  const listings = [
    ...['title', 'site', 'topic', 'added'].map((by) => ({
      view: { kind: 'all' },
      sort: { by, descending: false },
    })),
    ...['trash', 'duplicates'].map((kind) => ({ view: { kind } })),
    ...QUERIES.map((query) => ({ view: { kind: 'search', query } })),
  ];
  return Promise.all([
    call('views.overview', {}),
    call('insights.timeline', {}),
    ...listings.map((listing) => call('views.window', { ...listing, offset: 0, limit: 100 })),
  ]);
}

async function expectAsIfNew(engine: Engine) {
  const fresh = new Engine(engine.directory);
  const expected = await allThatShows(fresh).finally(() => fresh.close());
  expect(await allThatShows(engine)).toEqual(expected);
}

const step = fc.record({
  act: fc.constantFrom(...Object.keys(ACTS)),
  n: fc.nat(40),
  isOutside: fc.boolean(),
  isLookedAt: fc.boolean(),
});

test('whatever it or another process has done, an engine shows what a new one would', async () => {
  const steps = fc.array(step, { minLength: 30, maxLength: 30 });
  const property = fc.asyncProperty(steps, async (steps) => {
    const engine = testEngine();
    const outside = testEngine(engine.directory);
    await importLinks(engine, [0, 1, 2, 3, 4, 15, 16, 30].map(linkOf));
    for (const { act, n, isOutside, isLookedAt } of steps) {
      await ACTS[act](isOutside ? outside : engine, n, subjectsOf(engine, n)).catch((error) => {
        if (!(error instanceof UserError)) throw error;
      });
      if (isLookedAt) await expectAsIfNew(engine);
    }
  });
  await fc.assert(property, { numRuns: 8, endOnFailure: true });
});

test('an engine follows another process between two backups that hold as many bookmarks', async () => {
  const engine = testEngine();
  const { call } = testEngine(engine.directory);
  const add = (n) => call('bookmarks.add', { links: [linkOf(n)] });
  await add(0);
  const { name } = await call('backups.create', {});
  await add(1);
  const { wayBack } = await call('backups.restore', { name });
  await add(2);
  await expectAsIfNew(engine);
  await call('backups.restore', { name: wayBack });
  await expectAsIfNew(engine);
});
