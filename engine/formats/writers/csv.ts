import { storable } from '../../text/clean';
import { toIso } from '../dates';
import type { ExportFolder, Writer } from '../export-tree';

/** Most cells need neither quotes nor an apostrophe. */
const PLAIN_CELL = /^(\w[ !#-+\--:<-~]*)?$/;

function cell(value: string): string {
  if (PLAIN_CELL.test(value)) return value;
  // A spreadsheet would run what starts like a formula. After an apostrophe it is text.
  const text = storable(value)
    .trim()
    .replace(/^'*[=+\-@]/, "'$&");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const tagsText = (tags: string[]): string =>
  tags.some((tag) => /[,;|[]/.test(tag)) ? JSON.stringify(tags) : tags.join(', ');

function* rows(folder: ExportFolder, path: string[]): Generator<string> {
  const folderCell = cell(path.map((name) => name.replace(/[\\/]/g, '\\$&')).join('/'));
  for (const { url, title, note, tags, added } of folder.bookmarks) {
    const date = added === null ? '' : toIso(added);
    yield `${cell(url)},${cell(title)},${cell(note)},${cell(tagsText(tags))},${folderCell},${date}\r\n`;
  }
  for (const child of folder.folders) yield* rows(child, [...path, child.name]);
}

export const write: Writer = function* (root) {
  // Without the byte order mark, Excel takes the file for the system's code page.
  yield '\ufeffurl,title,note,tags,folder,added\r\n';
  yield* rows(root, []);
};
