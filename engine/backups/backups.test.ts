import { mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import type { Engine } from '../host/engine';
import { valueOf, withConnection } from '../library/connection';
import { MIGRATIONS } from '../library/migrations';
import { backupsPath, libraryPath } from '../library/paths';
import { closeWholly, spoilTable } from '../testing/damage';
import { allBookmarks, importLinks, temporaryDirectory, testEngine } from '../testing/test-engine';
import { backUpIfDue } from './create';
import { DAY_MS } from './rotation';
import { backupsService } from './service';
import { storedBackups } from './store';

afterEach(() => vi.useRealTimers());

const add = async (engine: Engine, name: string) =>
  (
    await engine.call('bookmarks.add', {
      links: [{ url: `https://${name}.example/`, title: name }],
    })
  )[0]!.id;
const titles = async (engine: Engine) => (await allBookmarks(engine)).map(({ title }) => title);
const listed = async (engine: Engine) =>
  (await engine.call('backups.list', {})).backups.map(({ reason, bookmarks }) => [
    reason,
    bookmarks,
  ]);

test('a restore brings the backup back, and can itself be taken back', async () => {
  const engine = testEngine();
  await add(engine, 'kept');
  const { name } = await engine.call('backups.create', {});
  await add(engine, 'later');

  const { wayBack } = await engine.call('backups.restore', { name });
  expect(await engine.call('history.undo', {})).toBeNull();
  expect(await titles(engine)).toEqual(['kept']);
  expect(await listed(engine)).toEqual([
    ['before-restore', 2],
    ['manual', 1],
  ]);
  await engine.call('backups.restore', { name: wayBack!, keepHistory: true });
  expect(await titles(engine)).toEqual(['kept', 'later']);
  await engine.call('history.undo', {});
  expect(await titles(engine)).toEqual(['kept']);
});

test('a restore neither gives withdrawn consent again nor reuses an id', async () => {
  const engine = testEngine();
  await engine.call('preferences.set', { network: 'allowed' });
  const { name } = await engine.call('backups.create', {});
  await engine.call('preferences.set', { network: 'refused' });
  const usedId = await add(engine, 'later');

  await engine.call('backups.restore', { name });
  expect((await engine.call('preferences.get', {})).network).toBe('refused');
  expect(await add(engine, 'next')).toBeGreaterThan(usedId);
});

test('another engine with the library open sees the restore, and goes on writing', async () => {
  const window = testEngine();
  const other = testEngine(window.directory);
  await add(window, 'kept');
  await other.call('backups.create', {});
  await add(window, 'later');
  await other.call('backups.restore', {});
  await add(window, 'next');
  expect(await titles(window)).toEqual(['kept', 'next']);
  expect(await titles(other)).toEqual(['kept', 'next']);
});

test('a backup with pages of another size is restored', async () => {
  const engine = testEngine();
  await add(engine, 'kept');
  const { name } = await engine.call('backups.create', {});
  withConnection(storedBackups(engine.directory)[0]!.path, { readOnly: false }, (copy) =>
    copy.exec('PRAGMA page_size = 1024; VACUUM'),
  );
  await add(engine, 'later');
  await engine.call('backups.restore', { name });
  expect(await titles(engine)).toEqual(['kept']);
});

test('a damaged backup is refused by name, and passed over by default', async () => {
  const engine = testEngine();
  await add(engine, 'kept');
  const good = await engine.call('backups.create', {});
  const bad = await engine.call('backups.create', {});
  spoilTable(storedBackups(engine.directory)[0]!.path, 'placements');
  await expect(engine.call('backups.restore', { name: bad.name })).rejects.toThrow('is damaged');
  expect((await engine.call('backups.restore', {})).from).toEqual(good);
});

test.each([undefined, '../library', '../library.sqlite'])(
  'restoring %s without such a backup changes nothing',
  async (name) => {
    const engine = testEngine();
    await add(engine, 'kept');
    await expect(engine.call('backups.restore', { name })).rejects.toThrow(/no (good )?backup/);
    expect(await titles(engine)).toEqual(['kept']);
  },
);

test('an automatic backup is due at first, after a day with changes, and after much growth', async () => {
  const engine = testEngine();
  const isMade = async () => (await closeWholly(engine), backUpIfDue(engine.directory));
  await engine.call('folders.create', { parentId: null, name: 'Still empty' });
  expect(await isMade()).toBe(false);
  await add(engine, 'first');
  expect([await isMade(), await isMade()]).toEqual([true, false]);

  vi.useFakeTimers({ now: Date.now() + 2 * DAY_MS, toFake: ['Date'] });
  expect(await isMade()).toBe(false);
  utimesSync(libraryPath(engine.directory), new Date(), new Date());
  expect([await isMade(), await isMade()]).toEqual([true, false]);

  vi.setSystemTime(Date.now() + 1000);
  await importLinks(
    engine,
    Array.from({ length: 3000 }, (_, n) => ({ url: `https://many.example/${n}` })),
  );
  expect([await isMade(), await isMade()]).toEqual([true, false]);
});

test('an open window makes a backup by itself', async () => {
  const engine = testEngine();
  await add(engine, 'kept');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const stop = backupsService(engine);
  vi.advanceTimersToNextTimer();
  await stop();
  expect(await listed(engine)).toEqual([['automatic', 1]]);
});

test('rotation removes old backups and abandoned drafts, and no file of the user’s', async () => {
  const engine = testEngine();
  const folder = backupsPath(engine.directory);
  mkdirSync(join(folder, 'unfinished-old'), { recursive: true });
  utimesSync(join(folder, 'unfinished-old'), 1, 1);
  writeFileSync(join(folder, 'mine.sqlite'), '');
  for (let made = 0; made < 11; made++) await engine.call('backups.create', {});
  expect(readdirSync(folder).filter((name) => !name.includes('manual'))).toEqual(['mine.sqlite']);
  expect(storedBackups(engine.directory)).toHaveLength(10);
});

test('a library of an older format is backed up as it was, then migrated', async () => {
  const directory = temporaryDirectory();
  withConnection(libraryPath(directory), { readOnly: false }, (old) =>
    old.exec(
      `${MIGRATIONS[0]}; INSERT INTO settings VALUES ('theme', '"dark"'); PRAGMA user_version = 1`,
    ),
  );
  const engine = testEngine(directory);
  expect((await engine.call('preferences.get', {})).theme).toBe('dark');
  const [backup] = storedBackups(directory);
  expect(backup!.reason).toBe('before-update');
  const version = withConnection(backup!.path, { readOnly: true }, (copy) =>
    valueOf(copy, 'SELECT * FROM pragma_user_version'),
  );
  expect(version).toBe(1);

  await engine.call('backups.restore', { name: backup!.name });
  await add(engine, 'new');
  expect(await titles(engine)).toEqual(['new']);
});

test.skipIf(process.platform === 'win32')('all of a library is its owner’s alone', async () => {
  const engine = testEngine(join(temporaryDirectory(), 'library'));
  await add(engine, 'secret');
  await engine.call('backups.create', {});
  await engine.call('backups.restore', {});
  await add(engine, 'another');
  const names = ['.', ...readdirSync(engine.directory, { recursive: true, encoding: 'utf8' })];
  expect(names).toContain('library.sqlite-wal');
  expect(names.filter((name) => statSync(join(engine.directory, name)).mode & 0o077)).toEqual([]);
});
