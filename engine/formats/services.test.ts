import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readPath, readText } from './read';
import { chromiumFile, chromiumLink, outline, readContent, writeFiles } from './testing/files';

const url = 'https://a.test/';
const added = 1_600_000_000_000;
const iso = '2020-09-13T12:26:40Z';
const whole = { url, title: 'A', note: 'Why', tags: ['x', 'y'], added };
const json = JSON.stringify;

test.each([
  [
    'pinboard-json',
    json([{ href: url, description: 'A', extended: 'Why', tags: 'x y', time: iso, toread: 'no' }]),
    whole,
  ],
  [
    'pinboard-xml',
    `<?xml version="1.0"?><posts><post href="${url}" description="A" extended="Why" tag="x y" time="${iso}"/></posts>`,
    whole,
  ],
  [
    'linkwarden',
    json({
      collections: [
        {
          id: 2,
          name: 'In',
          parentId: 1,
          links: [
            {
              url,
              name: 'A',
              description: 'Why',
              tags: [{ name: 'x' }, { name: 'y' }],
              createdAt: iso,
            },
          ],
        },
        { id: 1, name: 'Out' },
      ],
    }),
    { ...whole, folder: ['Out', 'In'] },
  ],
  [
    'karakeep',
    json({
      bookmarks: [
        { title: null, content: { type: 'text' } },
        { title: 'A', note: 'Why', tags: ['x', 'y'], createdAt: added / 1000, content: { url } },
      ],
    }),
    whole,
  ],
  [
    'wallabag',
    json([
      {
        is_archived: 0,
        url,
        title: 'A',
        tags: ['x', 'y'],
        created_at: '2020-09-13T14:26:40+0200',
        annotations: [{ text: 'Why' }],
        content: '<a href="https://b.test/">b</a>',
      },
    ]),
    whole,
  ],
  [
    'pocket-html',
    `<!DOCTYPE html><title>Pocket Export</title><h1>Unread</h1><ul><li><a href="${url}" time_added="1600000000" tags="x,y">A</a></ul>`,
    { ...whole, note: '', folder: [] },
  ],
  [
    'csv',
    `title,url,time_added,tags,status\n${url},${url},1600000000,x|y,unread`,
    { ...whole, title: '', note: '' },
  ],
  [
    'csv',
    `URL,Title,Selection,Folder,Timestamp,Tags\n${url},A,Why,Unread,1600000000,"[""x"",""y""]"`,
    { ...whole, folder: [] },
  ],
  [
    'csv',
    `id,title,note,excerpt,url,folder,tags,created\n1,A,Why,Else,${url},Out / In,"x, y",${iso}`,
    { ...whole, folder: ['Out', 'In'] },
  ],
  ['onetab', `${url} | A | B\n\n`, { url, title: 'A | B' }],
])('%s keeps every field (%#)', async (format, content, entry) => {
  expect(await readContent(content)).toMatchObject({ format, entries: [entry], warnings: [] });
});

describe('a spreadsheet gives the same links', () => {
  const clean = `Title,URL,Added\n"Crème, brûlée à côté",${url},2020-09-13\nB,https://b.test/,2020-01-02\n`;
  const separated = (mark) => clean.replace(/,(?! )/g, mark);
  test.each([
    ['as it is', clean],
    ['with semicolons', separated(';')],
    ['with tabs, in UTF-16', Buffer.from(`\ufeff${separated('\t')}`, 'utf16le')],
    ['in Latin-1', Buffer.from(clean, 'latin1')],
    ['under a title and empty rows', `My links\n,,\n\n${clean},,\n`],
    ['in a code fence', `\`\`\`csv\n${clean}\`\`\`\n`],
    ['with a hint for Excel', `sep=;\r\n${separated(';')}`],
    [
      'with the day first',
      clean.replace('2020-09-13', '13/09/2020').replace('2020-01-02', '02/01/2020'),
    ],
    [
      'with the month first',
      clean.replace('2020-09-13', '9/13/20').replace('2020-01-02', '1/2/20'),
    ],
    [
      'with months by name',
      clean.replace('2020-09-13', '13 Sep 2020').replace('2020-01-02', '"January 2, 2020"'),
    ],
  ])('%s', async (_, content) => {
    const { entries, skipped } = await readContent(content);
    expect(skipped).toEqual({});
    expect(entries).toMatchObject([
      { url, title: 'Crème, brûlée à côté', added: Date.UTC(2020, 8, 13) },
      { title: 'B', added: Date.UTC(2020, 0, 2) },
    ]);
  });
});

test.each([
  ['20200913', Date.UTC(2020, 8, 13)],
  ['2020.09.13', Date.UTC(2020, 8, 13)],
  ['44087', Date.UTC(2020, 8, 13)],
  ['13-Sep-20', Date.UTC(2020, 8, 13)],
  ['2020', Date.UTC(2020, 0, 1)],
  ['7', null],
  ['week 12', null],
  ['13 Sep', null],
])('a spreadsheet’s date %s is right, or left out', async (cell, date) => {
  expect((await readContent(`url,date\n${url},${cell}`)).entries[0].added).toBe(date);
});

test('a date that can be read both ways is not guessed', async () => {
  const { entries, warnings } = await readContent(`url,date\n${url},01/02/2020`);
  expect(entries).toMatchObject([{ url, added: null }]);
  expect(warnings).toEqual([expect.stringContaining('01/02/2020')]);
});

test('Markdown: headings are folders, and images, anchors and code are not bookmarks', async () => {
  const reading = await readContent(
    `# Links\n## Food\n- [**A**](https://a.test/x_(y)) - Why\n- ![pic](https://img.test/p.png) [top](#top) [rel](a.md)\n## Else\n- [B][b]\n\`\`\`\n[c](https://code.test/)\n\`\`\`\n[b]: https://b.test/`,
  );
  expect(outline(reading)).toEqual(['Food: A <https://a.test/x_(y)>', 'Else: B <https://b.test/>']);
  expect(reading.entries[0].note).toBe('Why');
});

test.each(['\n', '\r\n', '\r'])(
  'Markdown: underlined headings are folders, and rules and front matter are not (%j)',
  async (lineEnd) => {
    const lines = [
      ...[
        '---',
        'title: Mine',
        '---',
        '',
        'Links',
        '=====',
        'Food',
        '----',
        '- [A](https://a.test/)',
      ],
      ...[
        '',
        'Just a remark',
        '',
        '---',
        '',
        '[B](https://b.test/)',
        '---',
        '[C](https://c.test/)',
      ],
      ...['', 'Else', '---', '### Deeper', '[D](https://d.test/)'],
    ];
    expect(outline(await readContent(lines.join(lineEnd)))).toEqual([
      'Food: A <https://a.test/>',
      'Food: B <https://b.test/>',
      'Food: C <https://c.test/>',
      'Else/Deeper: D <https://d.test/>',
    ]);
  },
);

test.each([
  ['- **Docs**: https://a.test/_x_/y - Why', 'https://a.test/_x_/y', 'Docs'],
  ['- <a href="https://a.test/?a&amp;b"><b>A</b></a> - Why', 'https://a.test/?a&b', 'A'],
  [
    '- [The <video> `tag`](<https://a.test/a b> (hint)): Why',
    'https://a.test/a b',
    'The <video> tag',
  ],
  [
    '- [![badge](https://img.test/) A][Name] Why\n\n[name]: https://a.test/',
    'https://a.test/',
    'A',
  ],
  ['- <https://a.test/> Why', 'https://a.test/', ''],
])('Markdown: %s', async (line, url, title) => {
  const { entries } = await readContent(`[First](https://first.test/)\n${line}`);
  expect(entries.slice(1)).toMatchObject([{ url, title, note: 'Why' }]);
});

test.each([
  [
    'Look at https://a.test/x, and (https://b.test/y_(z)).',
    ['https://a.test/x', 'https://b.test/y_(z)'],
  ],
  ['example.org/page\r\nwww.b.test', ['https://example.org/page', 'https://www.b.test']],
  ['<meta charset="latin1"><a href="https://a.test/é">A</a>', ['https://a.test/é']],
  ['Hello, https://a.test/ is good', ['https://a.test/']],
  ['no link here', []],
  ['', []],
])('pasted text: %j', async (text, urls) => {
  expect((await readText(text)).map((entry) => entry.url)).toEqual(urls);
});

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );

test.each([
  ['a folder', (files) => readPath(writeFiles(files))],
  ['a zip', (files) => readContent(zipOf(files))],
])('in %s, only a browser’s profile hides the files beside its bookmarks', async (_, read) => {
  const { entries } = await read({
    Bookmarks: chromiumFile([chromiumLink('https://copied.test/')]),
    'links.txt': 'https://beside.test/',
    'Default/Bookmarks': chromiumFile([chromiumLink('https://profile.test/')]),
    'Default/Preferences': '{}',
    'Default/Sessions/Tabs': 'https://visited.test/',
  });
  expect(entries.map(({ url }) => url).sort()).toEqual(
    ['beside', 'copied', 'profile'].map((name) => `https://${name}.test/`),
  );
});

test('a thousand bad files give a few warnings', async () => {
  const bad = Array.from({ length: 1000 }, (_, at) => [`${at}.json`, '{"roots": {"oth']);
  const { warnings } = await readContent(zipOf({ ...Object.fromEntries(bad), 'a.txt': url }));
  expect(warnings).toHaveLength(51);
});

test('a zip gives all its parts, past a bad one, and never a browser’s passwords', async () => {
  const files = {
    'part_0.csv': `title,url\nA,${url}`,
    'broken.json': '{"roots": {"other": {"chi',
    'part_1.csv': 'title,url\nB,https://b.test/',
    'Passwords.csv': 'Title,URL,Username,Password\nBank,https://bank.test/,me,secret',
    '__MACOSX/._part_0.csv': 'https://clutter.test/',
  };
  const reading = await readContent(zipOf(files));
  expect(outline(reading)).toEqual([`: A <${url}>`, ': B <https://b.test/>']);
  expect(reading.warnings).toEqual([expect.stringContaining('broken.json')]);
});
