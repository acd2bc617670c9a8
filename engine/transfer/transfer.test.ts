import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi, onTestFinished } from 'vitest';
import { browserLocations, thisSystem } from '../browsers/locations';
import { readPath } from '../formats/read';
import { chromiumFile, outline, writeFiles } from '../formats/testing/files';
import {
  allBookmarks,
  bookmarkFile,
  grant,
  importLinks,
  temporaryDirectory,
  testEngine,
} from '../testing/test-engine';

const LINKS = [
  {
    url: 'https://a.test/?x=1&copy=2',
    title: 'Sourdough <bread> & "butter"',
    folder: 'Mine/Deep',
    tags: 'slow,food',
    note: 'one\ntwo',
    added: 1_600_000_000,
  },
  { url: 'https://b.test/', title: 'Chess openings for beginners', folder: 'Mine' },
  { url: 'https://c.test/', title: 'Python programming tutorial' },
  { url: 'https://d.test/', title: '=1+1 百度' },
];

async function filledEngine() {
  const engine = testEngine();
  await importLinks(engine, LINKS, true);
  const ids = Object.fromEntries((await allBookmarks(engine)).map(({ url, id }) => [url[8], id]));
  return { engine, ids };
}

async function exported(
  engine,
  format,
  more = {},
  path = join(temporaryDirectory(), `out.${format}`),
) {
  await engine.call('transfer.export', { file: grant(engine, path), format, ...more });
  return path;
}

const importFiles = (engine, ...paths) =>
  engine.call('transfer.import', {
    files: paths.map((path) => grant(engine, path)),
    keepFolders: false,
  });

test('a bad file costs no other', async () => {
  const missing = join(temporaryDirectory(), 'lost.html');
  expect(await importFiles(testEngine(), missing, bookmarkFile(LINKS))).toMatchObject({
    imported: [{ added: 4 }],
    unreadable: [{ path: missing }],
  });
});

test('a folder or a selection is exported alone', async () => {
  const { engine, ids } = await filledEngine();
  const { folderId } = await engine.call('folders.find', { path: ['Mine', 'Deep'] });
  const read = async (more) => outline(await readPath(await exported(engine, 'json', more)));
  expect(await read({ folderId })).toEqual([`Deep: ${LINKS[0].title} <${LINKS[0].url}>`]);
  expect(await read({ ids: [ids.b] })).toEqual([`Mine: ${LINKS[1].title} <${LINKS[1].url}>`]);
  await engine.call('bookmarks.trash', { ids: [ids.b] });
  expect(await read({ ids: [ids.b] })).toEqual([`: ${LINKS[1].title} <${LINKS[1].url}>`]);
});

test('HTML carries the icons, and CSV no formula', async () => {
  const engine = testEngine();
  const icon = 'data:image/png;base64,AAAA';
  await importFiles(
    engine,
    join(writeFiles({ a: `<DL><DT><A HREF="https://a.test/" ICON="${icon}">=1+1</A></DL>` }), 'a'),
  );
  expect(readFileSync(await exported(engine, 'html'), 'utf8')).toContain(`ICON="${icon}"`);
  expect(readFileSync(await exported(engine, 'csv'), 'utf8')).toContain(",'=1+1,");
});

describe('the JSON of a whole library', () => {
  async function livedIn() {
    const { engine, ids } = await filledEngine();
    const { folderId } = await engine.call('folders.create', { parentId: null, name: 'Chosen' });
    await engine.call('folders.create', { parentId: folderId, name: 'Empty' });
    await engine.call('bookmarks.move', { ids: [ids.c], to: { folderId }, copy: true });
    await engine.call('bookmarks.edit', {
      id: ids.a,
      url: 'https://moved.test/',
      title: 'Renamed',
    });
    await engine.call('bookmarks.trash', { ids: [ids.b, ids.d] });
    await engine.call('bookmarks.purge', { ids: [ids.d] });
    await engine.call('search.save', { name: 'Bread', query: 'sourdough' });
    return { engine, file: await exported(engine, 'json') };
  }

  async function contents(engine) {
    const { folders, savedSearches, counts } = await engine.call('views.overview', {});
    return {
      bookmarks: (await allBookmarks(engine)).map((bookmark) => ({
        ...bookmark,
        id: 0,
        folders: bookmark.folders.sort(),
      })),
      folders: folders.map(({ path, topic, isOwn, own }) => ({ path, topic, isOwn, own })),
      // A file that only an export names is not read until the user chooses it.
      sources: (await engine.call('sources.list', {})).map((one) => ({ ...one, isOnDisk: null })),
      savedSearches,
      counts,
    };
  }

  test('restores it, with its Trash and what was deleted for good', async () => {
    const { engine, file } = await livedIn();
    const copy = testEngine();
    expect((await importFiles(copy, file)).imported).toMatchObject([
      { format: 'caterbook', added: 3, skipped: 0 },
    ]);
    expect(await contents(copy)).toEqual(await contents(engine));
    expect((await importFiles(copy, file)).imported).toMatchObject([{ added: 0, duplicates: 3 }]);
    expect(await contents(copy)).toEqual(await contents(engine));

    expect(await importLinks(copy, LINKS)).toMatchObject({
      added: 0,
      skippedBecause: { 'deleted earlier': 1 },
    });
    const ids = await copy.call('views.ids', { view: { kind: 'trash' } });
    await copy.call('bookmarks.restore', { ids });
    expect(await copy.call('bookmarks.get', { ids })).toMatchObject([{ folders: [['Mine']] }]);
  });

  test('gives another library its sorting, overrules no decision, and can be undone', async () => {
    const { file } = await livedIn();
    const other = testEngine();
    await importLinks(other, [{ url: 'https://moved.test/', folder: 'Here' }], true);
    await importLinks(other, [{ url: 'https://c.test/' }]);
    const before = await contents(other);
    await importFiles(other, file);
    const [moved, python] = await allBookmarks(other);
    expect(moved).toMatchObject({ title: 'Renamed', folders: [['Here']] });
    expect(python.folders).toContainEqual(['Chosen']);
    await other.call('history.undo', {});
    expect(await contents(other)).toEqual(before);
  });

  test('is restored past edits that make no sense', async () => {
    const document = {
      caterbook: 1,
      folders: [
        { id: 2, parentId: 3, name: 'A' },
        { id: 3, parentId: 2, name: 'B', topic: 'No/Such' },
        7,
      ],
      sources: 'none',
      bookmarks: [
        {
          url: 'https://a.test/',
          title: 5,
          placements: [
            [2, 'whim'],
            [99, 'user'],
          ],
          entries: [{ folder: 4 }],
        },
        {},
      ],
    };
    const engine = testEngine();
    const { imported } = await importFiles(
      engine,
      join(writeFiles({ a: JSON.stringify(document) }), 'a'),
    );
    expect(imported).toMatchObject([{ added: 1, skippedBecause: { damaged: 1 } }]);
    expect((await allBookmarks(engine))[0].folders[0].at(-1)).toBe('A');
  });
});

describe('an export is refused', () => {
  const browserFile = chromiumFile([]);

  test('over a browser’s file, by whatever path', async () => {
    const { engine } = await filledEngine();
    const home = writeFiles({ 'portable/Bookmarks': browserFile, 'synced.json': browserFile });
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
    for (const name of ['XDG_CONFIG_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, '');
    onTestFinished(() => vi.unstubAllEnvs());
    const chrome = writeFiles(
      { 'Default/Preferences': browserFile },
      browserLocations(thisSystem())[0].path,
    );
    symlinkSync(join(home, 'portable/Bookmarks'), join(home, 'link.html'));
    await engine.call('sources.add', {
      browsers: [],
      files: [grant(engine, join(home, 'synced.json'))],
      keepFolders: false,
    });
    for (const path of [
      join(chrome, 'Default/Preferences'),
      ...['portable/Bookmarks', 'link.html', 'synced.json'].map((name) => join(home, name)),
    ]) {
      await expect(exported(engine, 'html', {}, path)).rejects.toThrow(/browser|watches/);
      expect(readFileSync(path, 'utf8')).toBe(browserFile);
    }
    await expect(
      exported(engine, 'html', {}, join(home, 'portable/mine.html')),
    ).resolves.toBeTruthy();
  });

  test('over the library, or a folder, and leaves nothing behind', async () => {
    const { engine } = await filledEngine();
    await expect(
      exported(engine, 'csv', {}, join(engine.directory, 'library.sqlite')),
    ).rejects.toThrow('the library itself');
    const root = writeFiles({ 'folder/file': '' });
    await expect(exported(engine, 'csv', {}, join(root, 'folder'))).rejects.toThrow(
      'it is not a file',
    );
    expect(readdirSync(root)).toEqual(['folder']);
  });
});

const hasBuku = spawnSync('buku', ['--version']).status === 0;

test.skipIf(!hasBuku).each(['html', 'xbel'])('buku imports our %s whole', async (format) => {
  const { engine } = await filledEngine();
  const env = { ...process.env, XDG_DATA_HOME: temporaryDirectory() };
  const buku = (...words) =>
    execFileSync('buku', ['--nostdin', ...words], { env, encoding: 'utf8', stdio: 'pipe' });
  buku('--tacit', '--import', await exported(engine, format));
  const stored = JSON.parse(buku('--print', '--json'));
  expect(stored.map(({ uri, title }) => [uri, title]).sort()).toEqual(
    LINKS.map(({ url, title }) => [url, title]),
  );
  // In XBEL, buku looks for a description beside its bookmark, where the standard allows none.
  if (format === 'xbel') return;
  expect(stored.find(({ uri }) => uri === LINKS[0].url).description.trim()).toBe(LINKS[0].note);
});

test('the preview counts a link that is in two folders once among the topics', async () => {
  const engine = testEngine();
  const path = bookmarkFile([LINKS[1], { ...LINKS[1], folder: 'Again' }]);
  const { topics } = await engine.call('transfer.preview', { files: [grant(engine, path)] });
  expect(topics).toEqual([{ name: 'Games', links: 1 }]);
});

test('the preview promises the counts that the kept folders get', async () => {
  const engine = testEngine();
  const twice = { url: 'https://example.com/twice', folder: 'Kept' };
  const path = bookmarkFile([
    twice,
    { ...twice, url: 'http://www.example.com/twice?utm_source=mail' },
    { ...twice, folder: 'Too' },
    { url: twice.url },
    { url: 'https://example.com/loose' },
  ]);
  expect(await engine.call('transfer.preview', { files: [grant(engine, path)] })).toMatchObject({
    links: 5,
    looseLinks: 1,
    folders: [
      { name: 'Kept', links: 1 },
      { name: 'Too', links: 1 },
    ],
  });
});

test('an export leaves no reader behind that would make the log grow', async () => {
  const { engine } = await filledEngine();
  await exported(engine, 'json');
  await importLinks(engine, [{ url: 'https://later.test/' }]);
  engine.library.database.exec('PRAGMA busy_timeout = 0');
  expect(engine.library.all('PRAGMA wal_checkpoint(TRUNCATE)')).toMatchObject([{ busy: 0 }]);
});

test('an import takes in what was undone since its preview', async () => {
  const engine = testEngine();
  const files = [grant(engine, bookmarkFile(LINKS))];
  await engine.call('transfer.import', { files, keepFolders: false });
  await engine.call('transfer.preview', { files });
  await testEngine(engine.directory).call('history.undo', {});
  await engine.call('transfer.import', { files, keepFolders: false });
  expect(await allBookmarks(engine)).toHaveLength(LINKS.length);
});
