import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryDirectory } from '../../testing/test-engine';
import { readPath } from '../read';

type Files = Record<string, string | Uint8Array>;

export function writeFiles(files: Files, root = temporaryDirectory()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** The name says nothing by default, since formats are told by content. */
export const readContent = (content: string | Uint8Array, name = 'file') =>
  readPath(join(writeFiles({ [name]: content }), name));

/** Each entry as "folder/folder: title <url>". */
export const outline = ({ entries }: Awaited<ReturnType<typeof readPath>>) =>
  entries.map(({ folder, title, url }) => `${folder.join('/')}: ${title} <${url}>`);

export const chromiumLink = (url: string, name = '') => ({ type: 'url', url, name });

export const chromiumFile = (children: object[], roots: object = {}) =>
  JSON.stringify({
    roots: { bookmark_bar: { type: 'folder', name: 'Bookmarks bar', children }, ...roots },
    version: 1,
  });
