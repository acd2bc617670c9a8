import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ttl2jsonld from '@frogcat/ttl2jsonld';
import { expect, it, vi } from 'vitest';
import { allBookmarks, grant, temporaryDirectory, testEngine } from '../testing/test-engine';
import { htmlPage } from '../web/testing/serve';
import { testSite } from '../web/testing/test-site';

const list = (links) =>
  `<ul>${Object.entries(links)
    .map(([href, text]) => `<li><a href="${href}">${text}</a>`)
    .join('')}</ul>`;
const TRICKY = 'Say """ \\ > . <a> <b> 😀';
const university = () => ({
  '/': htmlPage('University', list({ '/a': 'Computer Science', '/b': 'History' })),
  '/a': htmlPage('Computer Science', list({ '/a1': 'Alumni' })),
  '/a1': htmlPage(
    'Alumni',
    '<p>Graduates by year, as <a href="/b1">elsewhere</a> and in <a href="https://example.org/x?a|b">the register</a>.',
  ),
  '/b': htmlPage('History', list({ '/b1': 'Alumni', '/b2': 'Museum' })),
  '/b1': htmlPage('Alumni', '<p>Graduates by year.'),
  '/b2': htmlPage(TRICKY.replaceAll('<', '&lt;'), '<p>Alumni gave us a computer.'),
});

async function start(pages = university(), directory = temporaryDirectory()) {
  const site = await testSite(pages);
  const engine = testEngine(directory);
  await engine.call('preferences.set', { network: 'allowed', allowLocal: true });
  const url = `${site.origin}/`;
  const read = () => engine.call('sitemap.read', { url, limit: 50 });
  const outline = () => engine.call('sitemap.outline', { url });
  return { site, engine, url, read, outline };
}

it('ranks a page by the words on its path, and shows the path', async () => {
  const { engine, url, read } = await start();
  await read();
  const first = async (query) => (await engine.call('sitemap.search', { url, query }))[0];
  expect(await first('computer science alumni')).toMatchObject({
    url: `${url}a1`,
    path: ['Computer Science'],
  });
  expect(await first('history alumni')).toMatchObject({
    url: `${url}b1`,
    path: ['History'],
  });
  expect(await first('zebra')).toBeUndefined();
});

it('keeps an outline for each of its pages, replaces it on refresh, and can undo its deletion', async () => {
  const [pages, directory] = [university(), temporaryDirectory()];
  const { url, read } = await start(pages, directory);
  await read();
  delete pages['/b2'];
  await read();
  const engine = testEngine(directory);
  const place = () => engine.call('sitemap.place', { url: `${url}b1#top` });
  expect(await place()).toMatchObject({
    path: ['University', 'History', 'Alumni'],
    facts: { size: 5, failed: 1 },
  });
  const outlines = await engine.call('sitemap.list', {});
  expect(outlines).toHaveLength(1);
  await engine.call('sitemap.delete', { id: outlines[0].id });
  expect(await place()).toBeNull();
  await engine.call('history.undo', {});
  expect(await place()).not.toBeNull();
});

it('shows what it has while reading, and a stopped refresh does not cost the whole outline', async () => {
  const pages = university();
  const { site, engine, url, read, outline } = await start(pages);
  await read();
  pages['/b'] = () => undefined;
  const reading = read();
  await vi.waitUntil(() => site.asked.filter((path) => path === '/b').length === 2, 20_000);
  expect((await outline()).facts.ending).toBe('reading');
  await engine.call('sitemap.stop', { url });
  await reading;
  expect((await outline()).facts).toMatchObject({ ending: 'complete', size: 6 });
});

it('says when a site stops answering, and keeps the fuller outline', async () => {
  const paths = Array.from({ length: 40 }, (_, at) => `/p${at}`);
  let answers = Infinity;
  const { engine, url, read, outline } = await start((path) => {
    if (answers-- <= 0) return (request) => request.socket.destroy();
    return htmlPage(path, list(Object.fromEntries(paths.map((to) => [to, to]))));
  });
  await read();
  answers = 20;
  await read();
  expect((await outline()).facts).toMatchObject({ ending: 'complete', size: 41 });
  await engine.call('sitemap.delete', (await engine.call('sitemap.list', {}))[0]);
  answers = 20;
  await read();
  expect((await engine.call('sitemap.place', { url })).facts.ending).toBe('unanswered');
});

it('bookmarks a section in one step, and marks its pages', async () => {
  const { engine, url, read, outline } = await start();
  await read();
  await engine.call('sitemap.bookmarkSection', { url, section: `${url}a` });
  expect((await allBookmarks(engine)).map(({ folders }) => folders)).toEqual(
    Array(2).fill([['University', 'Computer Science']]),
  );
  expect(
    (await outline()).rows.filter(({ bookmarkId }) => bookmarkId).map((row) => row.url),
  ).toEqual([`${url}a`, `${url}a1`]);
  await engine.call('history.undo', {});
  expect(await allBookmarks(engine)).toEqual([]);
});

it('exports a topic graph that an independent parser reads', async () => {
  const { engine, url, read } = await start();
  await read();
  const path = join(temporaryDirectory(), 'site.ttl');
  await engine.call('sitemap.export', { url, file: grant(engine, path) });
  const graph = ttl2jsonld.parse(readFileSync(path, 'utf8'))['@graph'];
  const pairs = (type, from, to) =>
    graph
      .filter((node) => node['@type'] === type)
      .map((node) =>
        [from, to].map((end) => node[end]['@id'].replace(url, '/').replace('#topic', '')).join(' '),
      );
  expect(pairs('wdt:HierarchicalRelation', 'wdt:mainTopic', 'wdt:subTopic')).toEqual([
    '/ /a',
    '/a /a1',
    '/ /b',
    '/b /b1',
    '/b /b2',
  ]);
  expect(pairs('wdt:ReferenceRelation', 'wdt:refereeTopic', 'wdt:referredTopic')).toEqual([
    '/a1 /b1',
    '/a1 https://example.org/x?a%7Cb',
  ]);
  expect(graph.find((node) => node['@id'] === `${url}b2#topic`)['rdfs:label']).toBe(TRICKY);
});

it('fetches nothing without consent, and no local address unless allowed', async () => {
  const { site, engine, read } = await start();
  await engine.call('preferences.set', { allowLocal: false });
  await expect(read()).rejects.toThrow(/local/);
  await engine.call('preferences.set', { network: 'unasked', allowLocal: true });
  await expect(read()).rejects.toThrow('may not use the network');
  expect(site.asked).toEqual([]);
});
