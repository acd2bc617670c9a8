import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Collector } from './collector';
import { causeOf } from './file-errors';
import { fileInput } from './input';
import { checkFileCount, readMembers, worthReading, type Member } from './members';

/** Reads Internet Explorer's Favorites, or any other folder. Symbolic links are not followed. */
export async function readFolder(
  root: string,
  found: Collector,
  progress: (share: number) => void,
): Promise<string> {
  const members: Member[] = [];
  let seen = 0;

  async function list(folders: string[]): Promise<void> {
    progress(0);
    const directory = join(root, ...folders);
    const children = await readdir(directory, { withFileTypes: true });
    checkFileCount((seen += children.length));
    const wanted = new Set(worthReading(children.map(({ name }) => name)));
    for (const child of children.filter(({ name }) => wanted.has(name))) {
      const { name } = child;
      if (child.isFile()) {
        members.push({ folders, name, open: () => fileInput(directory + sep + name) });
      } else if (child.isDirectory()) {
        const names = [...folders, name];
        await list(names).catch((error: unknown) => {
          checkFileCount(seen);
          progress(0);
          found.missed(`Cannot read ${names.join('/')}: ${causeOf(error)}.`);
        });
      }
    }
  }

  await list([]);
  const formats = await readMembers(members, found, progress);
  if (formats.length === 0) found.warn(`${root} holds no bookmark files.`);
  return formats.length === 1 ? formats[0]! : 'folder';
}
