import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  allBookmarks,
  grant,
  importLinks,
  temporaryDirectory,
  testEngine,
} from '../testing/test-engine';

test('a second copy adds what the first lacked, and replaces nothing', async () => {
  const engine = testEngine();
  const summary = await importLinks(engine, [
    { url: 'https://a.test/page', note: 'one', tags: 'x', added: 2_000_000, folder: 'First' },
    {
      url: 'http://www.a.test/page/?utm_source=feed',
      title: 'A',
      note: 'two',
      tags: 'y',
      added: 1_000_000,
      folder: 'Second',
    },
    { url: 'https://a.test/page', title: 'Late', note: 'one', folder: 'Second' },
  ]);
  expect(summary).toMatchObject({ added: 1, duplicates: 2 });
  expect(await allBookmarks(engine)).toMatchObject([
    {
      url: 'https://a.test/page',
      title: 'A',
      note: 'one\n\ntwo',
      tags: ['x', 'y'],
      added: new Date(1_000_000_000).toISOString(),
      sources: [{ folder: ['First'] }, { title: 'A', folder: ['Second'] }, { title: 'Late' }],
    },
  ]);
});

test('a large import gives each link its own fields, keeps the triggers, and can be undone', async () => {
  const engine = testEngine();
  const schema = () => engine.library.column('SELECT sql FROM sqlite_schema ORDER BY name');
  const before = schema();
  // The ids of what was undone are not used again.
  await importLinks(engine, [{ url: 'https://undone.test/' }]);
  await engine.call('history.undo', {});
  const links = Array.from({ length: 2077 }, (_, at) => ({
    url: `https://a.test/${at}`,
    title: `Page ${at}`,
    tags: `t${at}`,
  }));
  expect(await importLinks(engine, links)).toMatchObject({ added: links.length });
  expect(await allBookmarks(engine)).toMatchObject(
    links.map(({ url, title, tags }) => ({
      url,
      title,
      tags: [tags],
      sources: [{ url }],
      folders: expect.arrayContaining([expect.anything()]),
    })),
  );
  expect(schema()).toEqual(before);
  const found = await engine.call('views.window', {
    view: { kind: 'search', query: 'site:a.test page' },
    offset: 0,
    limit: 1,
  });
  expect(found.total).toBe(links.length);
  await engine.call('history.undo', {});
  expect(await allBookmarks(engine)).toEqual([]);
});

test('a file that is imported again brings what was added to its entries, and nothing else', async () => {
  const engine = testEngine();
  const path = join(temporaryDirectory(), 'links.csv');
  const importRows = (rows) => {
    writeFileSync(path, `url,tags,date\n${rows}`);
    return engine.call('transfer.import', { files: [grant(engine, path)], keepFolders: false });
  };
  await importRows('https://a.test/,,\nhttps://b.test/,unwanted,');
  await engine.call('tags.delete', { tag: 'unwanted' });
  await importRows('https://a.test/,later,2020-01-02\nhttps://b.test/,unwanted,');
  expect(await allBookmarks(engine)).toMatchObject([
    { tags: ['later'], added: '2020-01-02T00:00:00.000Z' },
    { tags: [] },
  ]);
});
