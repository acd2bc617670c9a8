import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { UserError } from '../../shared/errors';
import { temporaryDirectory } from '../testing/test-engine';
import { readPath } from './read';
import { binaryPlist, mozLz4, xmlPlist } from './testing/encoders';
import { chromiumFile, chromiumLink, readContent } from './testing/files';

const endless = { Children: [] };
endless.Children.push(endless);
const lyingLz4 = Buffer.from(mozLz4(chromiumFile([]).repeat(9)));
lyingLz4.writeUInt32LE(2 ** 31, 8);
const lyingZip = Buffer.from(zipSync({ 'a.txt': Buffer.alloc(999) }));
lyingZip.writeUInt32LE(2 ** 31, lyingZip.indexOf('PK\x01\x02') + 24);

test.each([
  ['it is empty', ''],
  [
    'it is a binary file',
    Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06', 'latin1'),
  ],
  ['it holds no bookmarks', 'Dear diary'],
  ['it is JSON, but holds no bookmarks', '{"name": "package"}'],
  ['cut off or damaged', '{"roots": {"other'],
  ['cut off or damaged', 'SQLite format 3\0 and no more'],
  ['cut off or damaged', 'PK\x03\x04 and no more'],
  ['it holds passwords', 'name,url,username,password\na,https://a.test/,me,secret'],
  ['a newer CaterBook', '{"caterbook": 2}'],
  ['nested more than 200 deep', '<DT><H3>a</H3><DL>'.repeat(300)],
  ['nested more than 200 deep', `<xbel>${'<folder>'.repeat(300)}`],
  ['nested too deeply', `<plist>${'<array>'.repeat(5000)}`],
  ['expands without bound', binaryPlist(endless)],
  ['expands to more than', lyingLz4],
  ['expands to more than', lyingZip],
])('the message names the file and says: %s (%#)', async (cause, content) => {
  await expect(readContent(content, 'odd.dat')).rejects.toThrow(
    new RegExp(`odd\\.dat: .*${cause}`),
  );
});

test('a missing file is named', async () => {
  await expect(readPath(join(temporaryDirectory(), 'lost.html'))).rejects.toThrow(
    /lost\.html: there is no such file/,
  );
});

test('a document’s own entities are not expanded', async () => {
  const { entries } = await readContent(
    '<?xml version="1.0"?><!DOCTYPE xbel [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><xbel><bookmark href="https://a.test/"><title>&b;</title></bookmark></xbel>',
  );
  expect(entries).toMatchObject([{ title: '&b;' }]);
});

test('a damaged entry costs no other', async () => {
  const good = (name) => `<bookmark href="https://${name}.test/"><title>${name}</title></bookmark>`;
  const { entries } = await readContent(
    `<xbel>${good('a')}<bookmark href="https://x.test/"><title>x${good('b')}</xbel>`,
  );
  expect(entries.map(({ title }) => title)).toEqual(expect.arrayContaining(['a', 'b']));
});

test.each(['"name": NaN', '"name": "6" nails"', '"name": "x" "id": 1'])(
  'damage in one object of JSON costs no other: %s',
  async (damage) => {
    const links = ['a', 'b', 'c'].map((name) => chromiumLink(`https://${name}.test/`, name));
    const text = JSON.stringify(JSON.parse(chromiumFile(links)), null, 2).replace(
      '"name": "b"',
      damage,
    );
    expect(await readContent(`\`\`\`json\n${text}\n\`\`\``)).toMatchObject({
      entries: [{ title: 'a' }, { title: 'c' }],
      skipped: { damaged: 1 },
      partial: true,
    });
  },
);

test.each([
  ['a field of the folder', '"type":"folder"', '"type":NaN'],
  ['a field of the document', '"version":1', '"version":-Infinity'],
  ['the comma between two links', '},{', '}{'],
])('damage to %s costs no link', async (_, sound, damaged) => {
  const text = chromiumFile(['a', 'b'].map((name) => chromiumLink(`https://${name}.test/`, name)));
  expect(await readContent(text.replace(sound, damaged))).toMatchObject({
    entries: [{ title: 'a' }, { title: 'b' }],
    partial: true,
  });
});

const urls = ['one', 'two', 'three'].map((name) => `https://${name}.test/page`);
const each = (write) => urls.map(write).join('\n');
const safari = { Children: urls.map((URLString) => ({ URLString })) };
const SAMPLES = {
  netscape: `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>${each((url) => `<DT><A HREF="${url}">t</A><DD>n`)}</DL>`,
  xbel: `<xbel><folder>${each((url) => `<bookmark href="${url}"><title>t</title></bookmark>`)}</folder></xbel>`,
  chromium: chromiumFile(urls.map((url) => chromiumLink(url))),
  lz4: mozLz4(JSON.stringify({ children: urls.map((uri) => ({ uri, type: 'text/x-moz-place' })) })),
  pinboard: `<posts>${each((url) => `<post href="${url}"/>`)}</posts>`,
  'XML plist': xmlPlist(safari),
  'binary plist': binaryPlist(safari),
};

test.each(Object.keys(SAMPLES))('%s cut off anywhere never gives half an address', async (name) => {
  const bytes = Buffer.from(SAMPLES[name]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: bytes.length - 1 }), async (end) => {
      const outcome = await readContent(bytes.subarray(0, end)).catch((error) => error);
      if (outcome instanceof Error) return void expect(outcome).toBeInstanceOf(UserError);
      for (const { url } of outcome.entries) expect(urls).toContain(url);
      if (outcome.entries.length < urls.length) expect(outcome.partial).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test('colour codes from a terminal are no part of an address', async () => {
  const { entries } = await readContent('\x1b[1mA\x1b[0m \x1b[93mhttps://a.test/\x1b[0m\n');
  expect(entries).toMatchObject([{ url: 'https://a.test/', title: 'A' }]);
});

test.each([
  ['a list', 'https://a.test/ | A\nhttps://b.test/ | B\n'],
  ['Markdown', '- [A](https://a.test/)\n- [B](https://b.test/)\n'],
  ['a table', 'url,title\nhttps://a.test/,A\nhttps://b.test/,B\n'],
])('stray NULs change nothing in %s', async (_, text) => {
  const clean = await readContent(text);
  for (const at of [0, 2, 12, text.indexOf('\n') + 1]) {
    const content = `${text.slice(0, at)}\0${text.slice(at)}${'\0'.repeat(500)}`;
    expect(await readContent(content)).toEqual(clean);
  }
});

// Searching to the end again for each tag would take hours at this size.
test.each([
  ['quotes', "<H3 ID='x "],
  ['tags', '<H3 ID=x '],
  ['titles', '<A NAME="x">y '],
  ['headings', '<H3>y '],
])('a file of %s that are never closed is read to its end', async (_, unclosed) => {
  const last = '<DT><A HREF="https://last.test/">Last</A></DL>';
  const { entries } = await readContent(
    `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>${unclosed.repeat(200_000)}${last}`,
  );
  expect(entries).toMatchObject([{ url: 'https://last.test/', title: 'Last' }]);
});
