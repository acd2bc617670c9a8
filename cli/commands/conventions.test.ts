import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryDirectory } from '../../engine/testing/test-engine';
import { article, serve } from '../../engine/web/testing/serve';
import { run, start } from '../testing/run';

test.each([
  ['sources lst', "unknown command 'lst'"],
  ['backups restor', "unknown command 'restor'"],
  ['edit 1', 'give --url'],
  ['export - --format csv', 'name one'],
  ['contact saved.html --vcard', "cannot be used with option '--json'"],
  ['sitemap http://127.0.0.1/ --turtle', "cannot be used with option '--json'"],
])('“%s --json” is a wrong call', async (call, cause) => {
  expect(await run(temporaryDirectory(), ...call.split(' '))).toEqual({
    status: 2,
    errors: expect.stringContaining(cause),
    lines: [],
  });
});

test('every change says what was done in one field, which is null when nothing was', async () => {
  const library = temporaryDirectory();
  const done = async (call) => (await run(library, ...call.split(' '))).lines;
  expect(await done('folder create Later')).toEqual([{ done: 'Created “Later”' }]);
  expect(await done('folder remove Later')).toEqual([{ done: 'Deleted “Later”' }]);
  expect(await done('undo')).toEqual([{ done: 'Undid: Deleted “Later”' }]);
  expect(await done('redo')).toEqual([{ done: 'Redid: Deleted “Later”' }]);
  expect(await done('redo')).toEqual([{ done: null }]);
  expect(await done('directory remove')).toEqual([{ done: null }]);
});

test('a source has the path that its import printed, and a date in ISO form', async () => {
  const library = temporaryDirectory();
  const path = join(temporaryDirectory(), 'links.txt');
  writeFileSync(path, 'https://example.org/chess\n');
  expect((await run(library, 'import', path)).lines).toMatchObject([{ path }]);
  expect((await run(library, 'sources')).lines).toMatchObject([
    { path, state: 'imported', bookmarks: 1, changed: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
  expect((await run(library, 'backups', 'list')).lines).toMatchObject([{ bookmarks: 1 }]);
});

test('search takes -h for help, and -html for a word to leave out', async () => {
  const library = temporaryDirectory();
  expect(await text(start(library, 'search', '-h').stdout)).toContain('Usage: caterbook search');
  expect(await run(library, 'search', 'chess', '-html')).toMatchObject({ status: 0, lines: [] });
});

test('page, read and discover print their documented fields, and no others', async () => {
  const library = temporaryDirectory();
  const site = await serve({
    '/': article('Sourdough bread', 'bread', '<a href="/rye">Rye bread</a>'),
    '/rye': article('Rye bread', 'rye'),
  });
  onTestFinished(() => site.close());
  const url = `${site.origin}/`;
  const fields = async (...words) =>
    Object.keys((await run(library, ...words, '--allow-local')).lines[0]).join(' ');
  await run(library, 'add', url, '--title', 'Sourdough bread');
  expect(await fields('page', url)).toBe('url title description language text');
  expect(await fields('read')).toBe('id url health reason movedTo');
  expect(await fields('discover', 'Home')).toBe('url title score summary words');
});
