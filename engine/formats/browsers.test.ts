import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryDirectory } from '../testing/test-engine';
import { readPath } from './read';
import { binaryPlist, mozLz4, xmlPlist } from './testing/encoders';
import { chromiumFile, chromiumLink, outline, readContent, writeFiles } from './testing/files';
import { runningFirefox } from './testing/firefox';

const SEPTEMBER_2020 = 1_600_000_000_000;

test('Chromium: roots, dates since 1601, and the roots that forks add', async () => {
  const dated = { ...chromiumLink('https://a.test/', 'A'), date_added: '13244473600000000' };
  const reading = await readContent(
    chromiumFile([{ type: 'folder', name: 'Food', children: [dated] }], {
      sync_transaction_version: '1',
      trash: { name: 'Trash', children: [chromiumLink('https://gone.test/')] },
      custom_root: {
        speedDial: { name: 'Speed Dial', children: [chromiumLink('https://b.test/', 'B')] },
      },
    }),
  );
  expect(outline(reading)).toEqual([
    'Bookmarks bar/Food: A <https://a.test/>',
    'Speed Dial: B <https://b.test/>',
  ]);
  expect(reading.entries[0]).toMatchObject({ added: SEPTEMBER_2020, builtInLevels: 1 });
  expect(reading).toMatchObject({ format: 'chromium', skipped: { 'in the trash': 1 } });
});

test('Chromium: a large file as the browser writes it gives every title as it is', async () => {
  const names = Array.from(
    { length: 900 },
    (_, at) => `é “${at}” "id": "1", ${'и'.repeat(at >> 9)}𝒜`,
  );
  const bookkeeping = { date_added: '0', date_last_used: '0', guid: 'a-1', id: '7' };
  const links = names.map((name) => ({
    ...bookkeeping,
    name,
    type: 'url',
    url: 'https://a.test/',
  }));
  const { entries } = await readContent(JSON.stringify(JSON.parse(chromiumFile(links)), null, 30));
  expect(entries.map(({ title }) => title)).toEqual(names);
});

test('Firefox: a running browser’s bookmarks are read, and not its history', async () => {
  const profile = temporaryDirectory();
  const firefox = runningFirefox(join(profile, 'places.sqlite'));
  onTestFinished(() => firefox.database.close());
  firefox.visit('https://private.test/');
  firefox.save('https://a.test/', 'A', firefox.folder('Food', 3), ['bread', 'slow']);
  firefox.save('place:sort=8', 'Most visited');
  const files = readdirSync(profile);
  const reading = await readPath(join(profile, 'places.sqlite'));
  expect(outline(reading)).toEqual(['Bookmarks Toolbar/Food: A <https://a.test/>']);
  expect(reading.entries[0]).toMatchObject({ tags: ['bread', 'slow'], added: SEPTEMBER_2020 });
  expect(reading.skipped).toEqual({ 'saved query': 1 });
  expect(readdirSync(profile)).toEqual(files);
});

const FIREFOX_BACKUP = JSON.stringify({
  root: 'placesRoot',
  children: [
    {
      root: 'bookmarksMenuFolder',
      title: 'menu',
      children: [
        { type: 'text/x-moz-place-separator' },
        { type: 'text/x-moz-place-container', title: 'Empty' },
        { uri: 'https://a.test/', title: 'A', tags: 'x,y', dateAdded: SEPTEMBER_2020 * 1000 },
      ],
    },
  ],
});

test.each([
  ['plain', FIREFOX_BACKUP],
  ['compressed', mozLz4(FIREFOX_BACKUP)],
  ['with a trailing comma', FIREFOX_BACKUP.replace(/\]\}$/, ',]}')],
])('Firefox: a backup, %s', async (_, content) => {
  expect(await readContent(content)).toMatchObject({
    format: 'firefox-json',
    entries: [
      {
        url: 'https://a.test/',
        folder: ['Bookmarks Menu'],
        tags: ['x', 'y'],
        added: SEPTEMBER_2020,
      },
    ],
    skipped: {},
    warnings: [],
  });
});

const leaf = (URLString, title, more = {}) => ({ URLString, URIDictionary: { title }, ...more });
const SAFARI = {
  WebBookmarkType: 'WebBookmarkTypeList',
  Children: [
    { WebBookmarkType: 'WebBookmarkTypeProxy', Title: 'History' },
    {
      Title: 'BookmarksBar',
      Children: [{ Title: 'Cafés', Children: [leaf('https://a.test/?a&b', 'A <1>')] }],
    },
    { WebBookmarkType: 'WebBookmarkTypeList', Title: 'Empty' },
    {
      Title: 'com.apple.ReadingList',
      Children: [
        leaf('https://b.test/', 'B', { ReadingList: { DateAdded: new Date(SEPTEMBER_2020) } }),
      ],
    },
  ],
};

test.each([binaryPlist, xmlPlist])('Safari and .webloc: %o', async (encode) => {
  const reading = await readContent(encode(SAFARI));
  expect(outline(reading)).toEqual([
    'Favorites/Cafés: A <1> <https://a.test/?a&b>',
    'Reading List: B <https://b.test/>',
  ]);
  expect(reading.entries[1].added).toBe(SEPTEMBER_2020);
  const webloc = await readContent(encode({ URL: 'https://c.test/' }), 'Cafe\u0301.webloc');
  expect(outline(webloc)).toEqual([': Café <https://c.test/>']);
});

test('Opera: dashes close folders, and the trash is left out', async () => {
  const reading = await readContent(
    [
      'Opera Hotlist version 2.0\nOptions: encoding = utf8, version=3\n',
      '#FOLDER\n\tNAME=Bin\n\tTRASH FOLDER=YES\n\n#URL\n\tURL=https://gone.test/\n\n-\n',
      '#FOLDER\n\tNAME=Food\n\n#URL\n\tNAME=A\n\tURL=https://a.test/?x=1\n\tDISPLAY URL=https://no.test/',
      '\tCREATED=1600000000\n\tDESCRIPTION=one\x02\x02two\n',
    ].join('\n'),
  );
  expect(reading.entries).toMatchObject([
    { url: 'https://a.test/?x=1', folder: ['Food'], note: 'one\ntwo', added: SEPTEMBER_2020 },
  ]);
  expect(reading.skipped).toEqual({ 'in the trash': 1 });
});

test('XBEL: aliases, numeric titles, CDATA and foreign metadata', async () => {
  const reading = await readContent(`<?xml version="1.0"?>
    <!DOCTYPE xbel PUBLIC "+//IDN python.org//DTD XML Bookmark Exchange Language 1.0//EN//XML" "xbel.dtd">
    <xbel version="1.0"><!-- highestId :3: <bookmark href="https://comment.test/"/> -->
      <folder id="f"><title>2020</title><separator/>
        <bookmark id="a" href="https://a.test/?a&amp;b" added="2020-09-13T12:26:40Z"><title>007</title>
          <info><metadata><bookmark:icon name="x"/></metadata></info><desc><![CDATA[<b> &amp;]]></desc></bookmark>
      </folder>
      <folder><title>Again</title><alias ref="a"/><alias ref="f"/><alias ref="none"/></folder>
      <bookmark href="https://b.test/"/>
    </xbel>`);
  expect(outline(reading)).toEqual([
    '2020: 007 <https://a.test/?a&b>',
    ':  <https://b.test/>',
    'Again: 007 <https://a.test/?a&b>',
    'Again/2020: 007 <https://a.test/?a&b>',
  ]);
  expect(reading.entries[0]).toMatchObject({ note: '<b> &amp;', added: SEPTEMBER_2020 });
});

test('XBEL: a damaged folder closes no other, and CDATA can run through many chunks', async () => {
  const quoted = '<bookmark href="https://no.test/"/></folder>'.repeat(4000);
  const { entries } = await readContent(`<xbel><folder><title>Out</title>
    <folder><title>Never closed<bookmark href="https://a.test/" id="1"><title>A</title></bookmark></folder>
    <bookmark href="https://b.test/"><desc><![CDATA[${quoted}]]></desc></bookmark><alias ref="1"/>
    </folder></xbel>`);
  expect(entries).toMatchObject([
    { title: 'A', folder: ['Out'] },
    { url: 'https://b.test/', folder: ['Out'], note: quoted },
    { title: 'A', folder: ['Out'] },
  ]);
});

test('a folder of shortcuts: its tree is kept, and what is no link is passed over', async () => {
  const shortcut = (url, more = '') =>
    `[DEFAULT]\r\nBASEURL=https://no.test/\r\n[InternetShortcut]\r\nURL=${url}\r\n${more}`;
  const reading = await readPath(
    writeFiles({
      'Food/A.URL': shortcut('https://a.test/#x;y', 'Modified=0080A621C989D60100'),
      'Food/._A.URL': 'companion',
      'Wide.url': Buffer.from(
        `\ufeff${shortcut('https://b.test/?', '[InternetShortcut.W]\nURL=https://b.test/+AOk-')}`,
        'utf16le',
      ),
      'desktop.ini': '[.ShellClassInfo]',
      'kde.desktop': '[Desktop Entry]\nType=Link\nURL[$e]=https://c.test/',
      'run.desktop': '[Desktop Entry]\nType=Application\nExec=true',
    }),
  );
  expect(outline(reading).sort()).toEqual([
    ': Wide <https://b.test/é>',
    ': kde <https://c.test/>',
    'Food: A <https://a.test/#x;y>',
  ]);
  expect(reading.entries.find(({ title }) => title === 'A').added).toBe(SEPTEMBER_2020);
});
