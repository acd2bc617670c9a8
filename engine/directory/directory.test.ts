import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Tally } from '../../shared/tally';
import type { Engine } from '../host/engine';
import { oneLine } from '../text/clean';
import { grant, temporaryDirectory, testEngine } from '../testing/test-engine';
import { directoryOf, directoryPath } from './directory';
import { listedTopic } from './look-up';
import { RDF_START, rdfDump, tarGz, tsvDump, type TestEntry } from './testing/dumps';

const BREADS = 'Home/Cooking/Baking_and_Confections/Breads';
const ENTRIES: TestEntry[] = [
  ['http://www.crust.example/', 'Crust & Crème', 'Sourdough "starters".', `${BREADS}/Sourdough`],
  ['http://links.example/', 'Links', 'Golf courses.', 'Sports/Golf/Courses'],
  ['http://host.example/', 'Host', 'Pages of members.', 'Arts/Music'],
  ['http://host.example/~putter/', 'Putter', 'Golf diary.', 'Sports/Golf'],
  ['http://daily.example/', 'Daily', 'A newspaper.', 'News/Newspapers'],
  ['http://town.example/', 'Town', 'A town hall.', 'Regional/Europe/France'],
  ['http://adult.example/', 'Adult', 'Not for all.', 'Adult/Arts'],
  ['javascript:alert(1)', 'Script', 'Not a page.', 'Sports/Golf'],
];
const TSV = tsvDump(ENTRIES);
const MANY = Array.from({ length: 4000 }, (_, at): TestEntry => {
  return [`http://club${at}.example/`, `Club ${at}`, 'A golf club.', 'Sports/Golf'];
});

type Files = Record<string, string | Buffer>;

function load(engine: Engine, files: Files, { asFolder = false } = {}) {
  const folder = temporaryDirectory();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const paths = asFolder ? [folder] : Object.keys(files).map((name) => join(folder, name));
  return engine.call('recommend.loadDirectory', { files: paths.map((it) => grant(engine, it)) });
}

const sitesOf = (engine: Engine, topic: string, titles: string[] = []) =>
  directoryOf(engine.library)!.sitesFor({ topics: new Tally([topic]), titles });

const resaved = (change: (text: string) => string | Buffer): Files =>
  Object.fromEntries(Object.entries(TSV).map(([name, text]) => [name, change(text)]));

describe('every form of a dump gives the same sites', async () => {
  const forms: [string, Files, string][] = [
    ['RDF', { 'content.rdf.u8': rdfDump(ENTRIES) }, 'dmoz'],
    ['gzipped RDF', { renamed: gzipSync(rdfDump(ENTRIES)) }, 'dmoz'],
    ['old RDF', { old: rdfDump(ENTRIES).replace(/<topic>.*<\/topic>/g, '') }, 'dmoz'],
    ['TSV', TSV, 'curlie'],
    [
      'an archive',
      { all: await tarGz({ LICENSE: 'CC BY 3.0\n'.repeat(50_000), ...TSV }) },
      'curlie',
    ],
    ['CRLF and a heading', resaved((t) => `Curlie\n\n${t}`.replaceAll('\n', '\r\n')), 'curlie'],
    ['UTF-16', resaved((text) => Buffer.from(`\ufeff${text}`, 'utf16le')), 'curlie'],
    [
      'quoted fields',
      resaved((text) => text.replace(/[^\t\n]+/g, (field) => `"${field.replaceAll('"', '""')}"`)),
      'curlie',
    ],
  ];
  test.each(forms)('%s', async (_, files, publisher) => {
    const engine = testEngine();
    expect(await load(engine, files)).toMatchObject({ publisher, sites: 5, leftOut: 3 });
    expect(sitesOf(engine, BREADS)).toEqual([
      {
        url: 'http://www.crust.example/',
        title: 'Crust & Crème',
        description: 'Sourdough "starters".',
        topic: BREADS,
        source: publisher,
      },
    ]);
  });

  test('a folder', async () => {
    const files = { ...TSV, 'README.txt': 'The Curlie directory' };
    expect(await load(testEngine(), files, { asFolder: true })).toMatchObject({ sites: 5 });
  });
});

test('any title and description come through as text', async () => {
  const engine = testEngine();
  const texts = fc.sample(fc.string({ unit: 'grapheme-composite' }), { numRuns: 25, seed: 7 });
  texts.push('<b>bold</b> &amp; "NEAR" OR *');
  const entries = texts.map((text, at): TestEntry => [
    `http://s${at}.example/`,
    text,
    text,
    BREADS,
  ]);
  for (const files of [{ dump: rdfDump(entries) }, tsvDump(entries)]) {
    await load(engine, files);
    const found = sitesOf(engine, BREADS, texts).slice(0, texts.length);
    expect(found.map(({ title }) => title)).toEqual(texts.map(oneLine));
  }
});

describe('a bad dump is explained and changes nothing', async () => {
  const half = (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1);
  const many = tsvDump(MANY);
  const faults: [string, Files, RegExp][] = [
    ['empty', { dump: '' }, /not a directory dump/],
    ['a web page', { dump: '<html><body>404</body></html>' }, /not a directory dump/],
    ['short RDF', { dump: half(Buffer.from(rdfDump(MANY))) }, /dump is cut short/],
    ['short gzip', { dump: half(gzipSync(rdfDump(MANY))) }, /dump is damaged or cut short/],
    ['short archive', { dump: half(await tarGz(many)) }, /dump is damaged or cut short/],
    ['endless tag', { dump: `${RDF_START}<a b="${'x'.repeat(9e6)}` }, /holds no entries/],
    ['endless nesting', { dump: RDF_START + '<a>'.repeat(99) }, /never close/],
    ['endless row', { ...TSV, more: TSV['rdf-Top-c.tsv'] + 'x'.repeat(2e6) }, /never ends/],
    ['broken rows', { ...TSV, more: TSV['rdf-Top-c.tsv'] + 'x\n'.repeat(5) }, /5 rows cannot/],
    ['commas', resaved((text) => text.replaceAll('\t', ',')), /four tab-separated columns/],
    ['sites alone', { sites: TSV['rdf-Top-c.tsv'] }, /together with its -s.tsv/],
    ['other categories', { ...TSV, 'rdf-Top-s.tsv': '1\tArts\t0\n' }, /categories of .* missing/],
    ['categories alone', { categories: TSV['rdf-Top-s.tsv'] }, /categories but no sites/],
    ['structure', { dump: `${RDF_START}<Topic><narrow/></Topic></RDF>` }, /categories but no/],
    ['no known topic', { dump: rdfDump(ENTRIES.slice(5)) }, /no sites under the topics/],
  ];
  test.each(faults)('%s', async (_, files, message) => {
    const engine = testEngine();
    const before = await load(engine, TSV);
    await expect(load(engine, files)).rejects.toThrow(message);
    expect(await engine.call('recommend.directory', {})).toEqual(before);
    expect(readdirSync(engine.directory).filter((name) => name.includes('draft'))).toEqual([]);
  });
});

test('cancelling keeps nothing', async () => {
  const engine = testEngine();
  engine.subscribe((event) => {
    if (event.type === 'jobs' && event.jobs[0]?.share) engine.jobs.cancel(event.jobs[0].id);
  });
  await expect(load(engine, { dump: rdfDump(MANY) })).rejects.toThrow('Cancelled');
  expect(await engine.call('recommend.directory', {})).toBeNull();
  expect(readdirSync(engine.directory).filter((name) => name.includes('directory'))).toEqual([]);
});

test('a site that shares words with the titles is found among thousands', async () => {
  const engine = testEngine();
  const rare: TestEntry = ['http://h.example/', 'Old clubs', 'Hickory shafts.', 'Sports/Golf/A/B'];
  await load(engine, { dump: rdfDump([...MANY, rare]) });
  const urls = (title: string) => sitesOf(engine, 'Sports/Golf', [title]).map(({ url }) => url);
  expect(urls('Playing golf with hickory')).toContain(rare[0]);
  expect(urls('Putting')).not.toContain(rare[0]);
});

test('another process sees a load and a removal', async () => {
  const engine = testEngine();
  const other = testEngine(engine.directory);
  expect(await other.call('recommend.directory', {})).toBeNull();
  await load(engine, TSV);
  expect(await other.call('recommend.directory', {})).toMatchObject({ sites: 5 });
  await other.call('recommend.removeDirectory', {});
  expect(await engine.call('recommend.directory', {})).toBeNull();
});

test.each([0, 8192])('a directory damaged from byte %i is reported and passed over', async (at) => {
  const first = testEngine();
  await load(first, TSV);
  const path = directoryPath(first.library);
  writeFileSync(path, readFileSync(path).fill(7, at));
  const engine = testEngine(first.directory);
  const notices: string[] = [];
  engine.subscribe((event) => event.type === 'notice' && notices.push(event.message));
  const links = [{ url: 'https://a.example/', title: 'Golf swing tips' }];
  const [added] = await engine.call('bookmarks.add', { links });
  const { sites } = await engine.call('recommend.sites', { like: { bookmarkId: added!.id } });
  expect(sites).toHaveLength(10);
  expect(notices).toEqual([expect.stringContaining('directory is damaged')]);
  expect(await engine.call('recommend.directory', {})).toBeNull();
});

test.each([
  ['https://links.example', 'Computers', 'Sports/Golf'],
  ['https://links.example', 'Sports', 'Sports/Golf'],
  ['https://host.example', 'Arts/Music/Theory', undefined],
  ['https://links.example/page', 'Computers', undefined],
  ['https://links.example/page', null, 'Sports/Golf'],
  ['https://host.example/~other/', null, undefined],
  ['https://daily.example/story', null, undefined],
  ['https://unlisted.example/', null, undefined],
])('looking up %s, guessed as %s, gives %s', async (url, guess, topic) => {
  const engine = testEngine();
  await load(engine, TSV);
  expect(listedTopic(directoryOf(engine.library)!, url, guess)).toBe(topic);
});

test('a listed page is filed where the editors put it', async () => {
  const engine = testEngine();
  await load(engine, TSV);
  const links = [{ url: 'https://links.example', title: 'Python programming tutorial' }];
  const { id } = (await engine.call('bookmarks.add', { links }))[0]!;
  expect(await engine.call('bookmarks.get', { ids: [id] })).toMatchObject([
    { topic: 'Sports/Golf' },
  ]);
  expect(await engine.call('filing.explain', { id })).toContain('Open Directory lists it');
});
