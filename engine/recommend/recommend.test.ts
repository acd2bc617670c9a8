import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isWithin } from '../../shared/topic-names';
import { rdfDump } from '../directory/testing/dumps';
import type { Engine } from '../host/engine';
import { identityOf } from '../library/address';
import { folderAt, seedTopics } from '../testing/seed-topics';
import { grant, importLinks, temporaryDirectory, testEngine } from '../testing/test-engine';
import { topicPaths } from '../topics/tree';
import { catalogue } from './catalogue';

const BAKING = ['bread', 'loaf', 'starter', 'baguette', 'rye bread'].map((word, at) => ({
  url: `https://notes.example/${at}`,
  title: `Baking sourdough ${word}: a recipe for home cooking`,
  folder: 'Weekend',
}));

async function withOwnFolder() {
  const engine = testEngine();
  await importLinks(engine, BAKING, true);
  return { engine, folderId: await folderAt(engine, 'Weekend') };
}

const sitesIn = async (engine: Engine, folderId: number, limit?: number) =>
  (await engine.call('recommend.sites', { like: { folderId }, limit })).sites;
const urlsIn = async (engine: Engine, folderId: number) =>
  (await sitesIn(engine, folderId)).map(({ url }) => url);

test('the catalogue covers every topic, and lists each address once, with its words', () => {
  expect([...catalogue().keys()].sort()).toEqual(topicPaths().toSorted());
  expect([...catalogue()].filter(([, sites]) => sites.length === 0)).toEqual([]);
  const sites = [...catalogue().values()].flat();
  expect(sites.filter((it) => !URL.canParse(it.url) || !it.title || !it.description)).toEqual([]);
  expect(new Set(sites.map(({ url }) => identityOf(url))).size).toBe(sites.length);
});

test('an own folder and a bookmark get ten sites on their subject, each on its own host', async () => {
  const { engine, folderId } = await withOwnFolder();
  for (const like of [{ folderId }, { bookmarkId: 1 }]) {
    const { sites } = await engine.call('recommend.sites', { like });
    expect(new Set(sites.map(({ site }) => site)).size).toBe(10);
    expect(sites.filter(({ topic }) => !isWithin(topic, 'Home/Cooking'))).toEqual([]);
    expect(sites.slice(0, 4).map(({ site }) => site)).toContain('theperfectloaf.com');
  }
});

test('a thin topic shows its own sites first, then borrows from its neighbours', async () => {
  const engine = testEngine();
  const [bookmarkId] = seedTopics(engine, { 'Sports/Paintball': 1 });
  await engine.call('bookmarks.edit', { id: bookmarkId!, title: 'Paintball league team tactics' });
  const { sites } = await engine.call('recommend.sites', { like: { bookmarkId: bookmarkId! } });
  expect(sites[0]!.topic).toBe('Sports/Paintball');
  expect(sites.filter(({ topic }) => isWithin(topic, 'Sports')).length).toBeGreaterThan(5);
  expect(sites).toHaveLength(10);
});

test('a folder leaves to its subfolders the sites of their topics', async () => {
  const engine = testEngine();
  seedTopics(engine, { Science: 40, 'Science/Math': 40, 'Science/Physics': 40 });
  const lists = [];
  for (const path of ['Science', 'Science/Math', 'Science/Physics'])
    lists.push(...(await urlsIn(engine, await folderAt(engine, path))));
  expect(new Set(lists).size).toBe(30);
});

test('a site is not offered to someone who has it, has a page of it, or deleted it', async () => {
  const { engine, folderId } = await withOwnFolder();
  const before = await urlsIn(engine, folderId);
  const [a, b, c, d] = before as [string, string, string, string];
  const urls = [a.replace(/^https:..(www.)?/, 'http://www.'), `${b}some/page`, c, d];
  const added = await engine.call('bookmarks.add', { links: urls.map((url) => ({ url })) });
  await engine.call('bookmarks.trash', { ids: [added[2]!.id, added[3]!.id] });
  await engine.call('bookmarks.purge', { ids: [added[3]!.id] });
  const after = await urlsIn(engine, folderId);
  expect(after).toHaveLength(10);
  expect(after.filter((url) => [a, b, c, d].includes(url))).toEqual([]);
});

test('dismissing lasts, and can be undone or restored', async () => {
  const { engine, folderId } = await withOwnFolder();
  const before = await urlsIn(engine, folderId);
  await engine.call('recommend.dismiss', { url: before[0]! });
  expect(await urlsIn(testEngine(engine.directory), folderId)).not.toContain(before[0]);
  await engine.call('recommend.restoreDismissed', {});
  expect(await urlsIn(engine, folderId)).toEqual(before);
  await engine.call('history.undo', {});
  expect(await engine.call('recommend.dismissedCount', {})).toBe(1);
});

test('an empty folder and a missing bookmark are explained', async () => {
  const engine = testEngine();
  const like = await engine.call('folders.create', { parentId: null, name: 'Later' });
  expect(await engine.call('recommend.sites', { like })).toEqual({
    sites: [],
    why: expect.stringContaining('empty'),
  });
  await expect(engine.call('recommend.sites', { like: { bookmarkId: 9 } })).rejects.toThrow(
    'no bookmark 9',
  );
});

test('a folder is marked when it gains a site after the user has looked, until that is cleared', async () => {
  const { engine, folderId } = await withOwnFolder();
  expect(await engine.call('recommend.marked', {})).toEqual([]);
  await engine.call('recommend.markSeen', { folderId, urls: await urlsIn(engine, folderId) });
  expect(await engine.call('recommend.marked', {})).toEqual([]);

  const path = join(temporaryDirectory(), 'content.rdf.u8');
  const [{ topic }] = (await engine.call('bookmarks.get', { ids: [1] })) as [{ topic: string }];
  writeFileSync(path, rdfDump([['http://crust.example/', BAKING[0]!.title, 'Sourdough.', topic]]));
  await engine.call('recommend.loadDirectory', { files: [grant(engine, path)] });
  expect(await sitesIn(engine, folderId)).toContainEqual(
    expect.objectContaining({ site: 'crust.example', source: 'dmoz' }),
  );
  expect(await engine.call('recommend.marked', {})).toEqual([folderId]);
  await engine.call('recommend.clearMarks', {});
  expect(await engine.call('recommend.marked', {})).toEqual([]);
});
