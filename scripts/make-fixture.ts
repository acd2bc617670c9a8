import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Engine } from '../engine/host/engine';
import { quoted, releaseClosedFiles } from '../engine/library/connection';
import { MIGRATIONS } from '../engine/library/migrations';
import { contentsOf, FIXTURES } from '../engine/testing/library-contents';

// Writes a small library of the present format, with something from every feature, and what it
// holds. Run it once for each format that is released: every later version must open them all.

const OTTERS = 'Otters hunt fish along rivers, and shelter in holts among the roots of trees. ';
const page = (title: string, body: string): string =>
  `<!doctype html><html lang="en"><title>${title}</title><nav><a href="/">Home</a> <a href="/otters">Otters</a> <a href="/contact">Contact</a></nav><main><h1>${title}</h1>${body}</main>`;
const PAGES: Partial<Record<string, string>> = {
  '/': page('River wildlife', '<p>Notes on the animals of rivers.</p>'),
  '/otters': page('Otter survey', `<p>${OTTERS.repeat(30)}</p>`),
  '/contact': page('Contact', '<p>Phone: +1 202 555 0143</p><p>mail@example.org</p>'),
};
const server = createServer(({ url = '' }, response) =>
  response.writeHead(PAGES[url] ? 200 : 404, { 'content-type': 'text/html' }).end(PAGES[url]),
);
await once(server.listen(0, '127.0.0.1'), 'listening');
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const DISHES = [
  'Sourdough bread',
  'Apple pie',
  'Onion soup',
  'Crème brûlée',
  'Roast chicken',
  'Flapjack',
];
const FILE = `<!DOCTYPE NETSCAPE-Bookmark-file-1><META CHARSET="UTF-8"><DL>
<DT><H3>Work</H3><DL><DT><H3>PS/2 &amp; “plans”</H3><DL>
<DT><A HREF="${site}/otters" ADD_DATE="1600000000" TAGS="rivers,to read" ICON="data:image/png;base64,AAAA">Otter survey</A>
<DD>A note, 二行目
<DT><A HREF="${site}/old/otter-survey">Otter survey of old</A>
</DL></DL>
${DISHES.map((dish, n) => `<DT><A HREF="https://example.com/recipes/${n}">${dish} recipe</A>`).join('\n')}
<DT><A HREF="javascript:void(0)">A bookmarklet</A>
<DT><A HREF="https://example.org/trashed">Trashed</A>
<DT><A HREF="https://example.org/purged">Purged</A>
</DL>`;

const folder = mkdtempSync(join(tmpdir(), 'caterbook-'));
const engine = new Engine(join(folder, 'library'));
const { call } = engine;
const idOf = (title: string): number =>
  engine.library.number('SELECT id FROM bookmarks WHERE title = ?', title);

const path = join(folder, 'bookmarks.html');
writeFileSync(path, FILE);
const file = engine.files.grant({ path, name: 'bookmarks.html', isCopy: true });
await call('transfer.import', { files: [file], keepFolders: true });

await call('preferences.set', { network: 'allowed', allowLocal: true, theme: 'dark' });
const [otters, lost] = [idOf('Otter survey'), idOf('Otter survey of old')];
await call('pages.read', { ids: [otters, lost] });
await call('rescue.find', { ids: [lost] });
await call('contact.find', { ids: [otters] });
await call('sitemap.read', { url: `${site}/`, limit: 10 });
const { folderId } = await call('folders.find', { path: ['Work'] });
await call('discover.start', { folderId, budget: 2 });
while (engine.jobs.list().length > 0) await sleep(10);
await call('preferences.set', { network: 'refused', allowLocal: false });
server.close();

await call('recommend.dismiss', { url: 'https://example.net/' });
await call('search.save', { name: 'To read', query: 'tag:rivers' });
await call('bookmarks.edit', { id: idOf('Apple pie recipe'), url: 'https://example.com/pie' });
await call('bookmarks.trash', { ids: [idOf('Purged')] });
await call('bookmarks.purge', {});
await call('bookmarks.trash', { ids: [idOf('Trashed')] });

const name = join(FIXTURES, `format-${MIGRATIONS.length}`);
const copy = join(folder, 'copy.sqlite');
engine.library.database.exec(`VACUUM INTO ${quoted(copy)}`);
writeFileSync(`${name}.sqlite.gz`, gzipSync(readFileSync(copy)));
writeFileSync(`${name}.json`, `${JSON.stringify(await contentsOf(engine), null, 2)}\n`);
await engine.close();
await releaseClosedFiles();
rmSync(folder, { recursive: true });
