import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeUTF8 } from 'entities';
import { zipSync } from 'fflate';
import type { ExportFolder } from '../../engine/formats/export-tree';
import { binaryPlist, mozLz4, xmlPlist } from '../../engine/formats/testing/encoders';
import { runningFirefox } from '../../engine/formats/testing/firefox';
import type { Link } from './collection';

interface Tree extends ExportFolder {
  folders: Tree[];
  bookmarks: { url: string; title: string; note: string; tags: string[]; added: number }[];
}
type Bookmark = Tree['bookmarks'][number];

export function treeOf(links: Iterable<Link>): Tree {
  const root: Tree = { name: 'Bookmarks', folders: [], bookmarks: [] };
  for (const { url, title, folder, added } of links) {
    let at = root;
    for (const name of folder) {
      let child = at.folders.find((known) => known.name === name);
      if (!child) at.folders.push((child = { name, folders: [], bookmarks: [] }));
      at = child;
    }
    at.bookmarks.push({ url, title, note: '', tags: [], added: added * 1000 });
  }
  return root;
}

function convert<Node>(
  tree: Tree,
  folder: (name: string, children: Node[]) => Node,
  link: (bookmark: Bookmark) => Node,
): Node {
  const folders = tree.folders.map((child) => convert(child, folder, link));
  return folder(tree.name, [...folders, ...tree.bookmarks.map(link)]);
}

const flat = (tree: Tree): Bookmark[] => [...tree.bookmarks, ...tree.folders.flatMap(flat)];
const iso = (added: number): string => new Date(added).toISOString();
const json = JSON.stringify;

/** With the fields and the indentation that Chromium writes. */
export function chromiumText(tree: Tree): string {
  let id = 0;
  const bar = convert<object>(
    tree,
    (name, children) => ({ children, id: String(++id), name, type: 'folder' }),
    ({ url, title, added }) => ({
      date_added: `${added + 11_644_473_600_000}000`,
      date_last_used: '0',
      guid: `00000000-0000-4000-a000-${String(++id).padStart(12, '0')}`,
      id: String(id),
      name: title,
      type: 'url',
      url,
    }),
  );
  return json({ roots: { bookmark_bar: bar }, version: 1 }, null, 3);
}

const firefoxText = (tree: Tree): string =>
  json(
    convert<object>(
      tree,
      (title, children) => ({ title, type: 'text/x-moz-place-container', children }),
      ({ url, title, added }) => ({
        title,
        dateAdded: added * 1000,
        type: 'text/x-moz-place',
        uri: url,
      }),
    ),
  );

const safari = (tree: Tree): Parameters<typeof xmlPlist>[0] =>
  convert<Parameters<typeof xmlPlist>[0]>(
    tree,
    (Title, Children) => ({ Title, Children, WebBookmarkType: 'WebBookmarkTypeList' }),
    ({ url, title }) => ({
      URLString: url,
      URIDictionary: { title },
      WebBookmarkType: 'WebBookmarkTypeLeaf',
    }),
  );

const linkList = (tree: Tree): string =>
  flat(tree)
    .map(({ url, title }) => `${url} | ${title}\n`)
    .join('');

/** Formats that CaterBook reads and does not write. */
export const CONTENTS: Record<string, (tree: Tree) => string | Uint8Array> = {
  Chromium: chromiumText,
  'Firefox JSON': firefoxText,
  'Firefox jsonlz4': (tree) => mozLz4(firefoxText(tree)),
  'Safari, binary': (tree) => binaryPlist(safari(tree)),
  'Safari, XML': (tree) => xmlPlist(safari(tree)),
  Opera: (tree) =>
    `Opera Hotlist version 2.0\n${convert<string>(
      tree,
      (name, children) => `#FOLDER\n\tNAME=${name}\n\n${children.join('')}-\n\n`,
      ({ url, title, added }) =>
        `#URL\n\tNAME=${title}\n\tURL=${url}\n\tCREATED=${added / 1000}\n\n`,
    )}`,
  'Pinboard JSON': (tree) =>
    json(
      flat(tree).map(({ url, title, added }) => ({
        href: url,
        description: title,
        extended: '',
        time: iso(added),
        tags: '',
      })),
    ),
  'Pinboard XML': (tree) =>
    `<posts>${flat(tree)
      .map(
        ({ url, title, added }) =>
          `<post href="${escapeUTF8(url)}" description="${escapeUTF8(title)}" time="${iso(added)}"/>\n`,
      )
      .join('')}</posts>`,
  'Pocket HTML': (tree) =>
    `<title>Pocket Export</title><ul>${flat(tree)
      .map(
        ({ url, title, added }) =>
          `<li><a href="${escapeUTF8(url)}" time_added="${added / 1000}">${escapeUTF8(title)}</a></li>\n`,
      )
      .join('')}</ul>`,
  Linkwarden: (tree) =>
    json({
      collections: [
        {
          name: 'All',
          links: flat(tree).map(({ url, title, added }) => ({
            url,
            name: title,
            createdAt: iso(added),
          })),
        },
      ],
    }),
  Karakeep: (tree) =>
    json({
      bookmarks: flat(tree).map(({ url, title, added }) => ({
        title,
        createdAt: added / 1000,
        content: { url },
      })),
    }),
  wallabag: (tree) =>
    json(
      flat(tree).map(({ url, title, added }) => ({
        is_archived: 0,
        url,
        title,
        created_at: iso(added),
      })),
    ),
  'List of links': linkList,
  'Zip of a list': (tree) => zipSync({ 'links.txt': Buffer.from(linkList(tree)) }, { level: 1 }),
};

export function writePlaces(path: string, tree: Tree): ReturnType<typeof runningFirefox> {
  const firefox = runningFirefox(path);
  const add = ({ folders, bookmarks }: Tree, parent?: number): void => {
    for (const folder of folders) add(folder, firefox.folder(folder.name, parent));
    for (const { url, title } of bookmarks) firefox.save(url, title, parent);
  };
  firefox.database.exec('BEGIN');
  add(tree);
  firefox.database.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  return firefox;
}

export function writeShortcuts(path: string, { folders, bookmarks }: Tree): void {
  mkdirSync(path, { recursive: true });
  for (const folder of folders) writeShortcuts(join(path, folder.name), folder);
  bookmarks.forEach(({ url }, at) =>
    writeFileSync(join(path, `${at}.url`), `[InternetShortcut]\r\nURL=${url}\r\n`),
  );
}
