import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outline, readContent } from './testing/files';

const HEAD = '<!DOCTYPE NETSCAPE-Bookmark-file-1>\n';
const link = (name, attributes = '') =>
  `<DT><A HREF="https://${name}.test/" ${attributes}>${name}</A>\n`;
const read = (body) => readContent(`${HEAD}<DL><p>\n${body}</DL><p>\n`);
const only = async (body) => (await read(body)).entries[0];

const NESTED = `${HEAD}<DL><p>\n<DT><H3 FOLDED>Outer</H3>\n<DD>About it\n<DL><p>\n<DT><H3>In/ner</H3>\n<DL><p>\n${link('a')}</DL><p>\n<HR>${link('b')}</DL><p>\n${link('c')}</DL><p>\n`;

describe('the same tree is read', () => {
  test.each([
    ['as it is', NESTED],
    ['on one line', NESTED.replaceAll('\n', '')],
    ['with lines that end in CR', NESTED.replaceAll('\n', '\r')],
    ['in lower case', NESTED.replace(/<\/?[A-Z3]+( HREF)?/g, (tag) => tag.toLowerCase())],
    ['without a doctype', NESTED.replace(HEAD, '')],
    [
      'without the outermost list',
      NESTED.replace('<DL><p>', '').replace(/<\/DL><p>\n$/, '</HTML>'),
    ],
    ['with a list closed too often', `${NESTED}</DL></DL>`],
    ['in UTF-16', Buffer.from(`\ufeff${NESTED}`, 'utf16le')],
  ])('%s', async (_, content) => {
    const reading = await readContent(content);
    expect(outline(reading)).toEqual([
      'Outer/In/ner: a <https://a.test/>',
      'Outer: b <https://b.test/>',
      ': c <https://c.test/>',
    ]);
    expect(reading).toMatchObject({ format: 'netscape', warnings: [] });
  });
});

test.each([
  ['1600000000', 1_600_000_000_000],
  ['1600000000123', 1_600_000_000_123],
  ['1600000000123456', 1_600_000_000_123],
  ['0', null],
  ['', null],
])('the date "%s" is judged by its size', async (date, added) => {
  expect((await only(link('a', `ADD_DATE="${date}"`))).added).toBe(added);
});

test('raw ampersands in an address survive', async () => {
  const entry = await only('<DT><A HREF="https://a.test/?a=1&copy=2&reg=3&amp;b=4">a</A>');
  expect(entry.url).toBe('https://a.test/?a=1&copy=2&reg=3&b=4');
});

test('markup in a title is text, and swallows nothing', async () => {
  const reading = await read(
    `<DT><A HREF="https://a.test/">The <script> tag</A>\n<DT><A HREF="https://b.test/">Q &amp;amp; A</A>\n${link('c')}`,
  );
  expect(reading.entries.map(({ title }) => title)).toEqual(['The <script> tag', 'Q & A', 'c']);
});

test('a link in a description is not a bookmark', async () => {
  const { entries } = await read(
    `${link('a')}<DD>See <a href="https://b.test/">this</a><br>and that\n`,
  );
  expect(entries).toMatchObject([{ url: 'https://a.test/', note: 'See this\nand that' }]);
});

test('tags are split at commas, and at spaces only in the dialect that uses them', async () => {
  expect((await only(link('a', 'TAGS="slow food,,bread"'))).tags).toEqual(['slow food', 'bread']);
  expect((await only(link('a', 'PRIVATE="0" TAGS="slow food"'))).tags).toEqual(['slow', 'food']);
});

test('saved queries are counted as skipped, and bookmarklets and feeds are kept', async () => {
  const reading = await read(
    '<DT><A HREF="place:sort=8">Most visited</A><DT><A HREF="javascript:alert("hi")">Greet</A><DT><A FEEDURL="https://a.test/feed">Feed</A>',
  );
  expect(outline(reading)).toEqual([
    ': Greet <javascript:alert("hi")>',
    ': Feed <https://a.test/feed>',
  ]);
  expect(reading.skipped).toEqual({ 'saved query': 1 });
});

test('a translated toolbar is known by its mark', async () => {
  const entry = await only(
    `<DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Barre</H3><DL><DT><H3>Pain</H3><DL>${link('a')}</DL></DL>`,
  );
  expect(entry).toMatchObject({ folder: ['Barre', 'Pain'], builtInLevels: 1 });
});

test.each([
  [
    'undeclared Latin-1',
    '',
    Buffer.from('Crème brûlée à la française', 'latin1'),
    'Crème brûlée à la française',
  ],
  ['undeclared UTF-8', '', Buffer.from('Crème brûlée'), 'Crème brûlée'],
  ['UTF-8 under an outdated declaration', '<META CHARSET="latin1">', Buffer.from('Café'), 'Café'],
  [
    'Mac Roman',
    '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=x-mac-roman">',
    Buffer.from([0x43, 0x61, 0x66, 0x8e]),
    'Café',
  ],
  [
    'Mac Roman by its old name',
    '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=X-MAC-SYSTEM">',
    Buffer.from([0x43, 0x61, 0x66, 0x8e]),
    'Café',
  ],
  [
    'Windows quotes',
    '<META CHARSET="windows-1252">',
    Buffer.from([0x93, 0x61, 0x94, 0x80]),
    '“a”€',
  ],
])('a title in %s', async (_, meta, bytes, title) => {
  const start = Buffer.from(`${HEAD}${meta}<DL><DT><A HREF="https://a.test/">`);
  const { entries } = await readContent(Buffer.concat([start, bytes, Buffer.from('</A></DL>')]));
  expect(entries[0].title).toBe(title);
});

test('entries that straddle the chunks of a large file are whole', async () => {
  const icon = `data:image/png;base64,${'A'.repeat(333)}`;
  const names = Array.from({ length: 3000 }, (_, at) => `ü${at}€`);
  const { entries } = await read(names.map((name) => link(name, `ICON="${icon}"`)).join(''));
  expect(entries.map(({ title }) => title)).toEqual(names);
  expect(entries.at(-1).icon).toBe(icon);
});

test('an entry reads the same in one step as tag by tag', async () => {
  const text = fc.array(fc.constantFrom(...'a "\'<>=/\n', '&amp;', '&amp;lt;', '</A>'), {
    maxLength: 5,
  });
  const entry = fc
    .tuple(text, fc.constantFrom('', ' ADD_DATE=""', ' ADD_DATE="1600000000" LAST_VISIT="1"'), text)
    .map(
      ([path, more, title]) =>
        `<DT><A HREF="https://a.test/${path.join('')}"${more}>${title.join('')}</A>\n`,
    );
  await fc.assert(
    fc.asyncProperty(fc.array(entry), async (entries) => {
      const body = entries.join('');
      expect(await read(body)).toEqual(await read(body.replaceAll('<DT>', '<dt>')));
    }),
  );
});

test('a cut-off file gives what it has, and says so', async () => {
  const reading = await readContent(`${HEAD}<DL>${link('a')}<DT><A HREF="https://b.te`, 'cut.html');
  expect(outline(reading)).toEqual([': a <https://a.test/>']);
  expect(reading.warnings).toEqual([expect.stringContaining('cut.html is cut off')]);
});
