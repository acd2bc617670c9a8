import { storable } from '../../text/clean';
import { toIso } from '../dates';
import type { ExportBookmark, ExportFolder, Writer } from '../export-tree';

const DEEPEST_HEADING = 6;

/** Most titles and addresses hold nothing to escape. */
const MAY_NEED_WORK = /[^ !"$%'-),-;=?-Z^a-{}\x80-\ud7ff+]/;
const PLAIN_TARGET = /^[\w:/.?=%#~+,-]*$/;

/** Text that shows as it is, and that no reader takes for a link or a tag. */
const literal = (text: string): string =>
  storable(text).replace(/[\\`*_[\]<>#~|]|&(?=#?\w+;)/g, '\\$&');

const line = (text: string): string =>
  MAY_NEED_WORK.test(text) ? literal(text.replace(/[\r\n]+/g, ' ')) : text;

/** An address in a folder's name is not a link of its own. */
const folderName = ({ name }: ExportFolder): string =>
  line(name).replace(/:(?=\/\/)|(?<=www)\./gi, '\\$&');

function target(url: string): string {
  if (PLAIN_TARGET.test(url)) return url;
  const text = storable(url).replace(/[\\<>]|&(?=#?\w+;)|!(?=\[)/g, '\\$&');
  return /[\s()]/.test(text) ? `<${text}>` : text;
}

function details({ title, tags, added }: ExportBookmark): string {
  if (title && tags.length === 0)
    return added === null ? '' : ` <!-- {"added":"${toIso(added)}"} -->`;
  const json = JSON.stringify({
    added: added === null ? undefined : toIso(added),
    tags: tags.length > 0 ? tags : undefined,
    untitled: title ? undefined : true,
  });
  return ` <!-- ${json.replaceAll('<', '\\u003c').replaceAll('>', '\\u003e')} -->`;
}

function* section(folder: ExportFolder, level: number): Generator<string> {
  // Folders below the last level of headings go on as nested lists.
  const indent = '  '.repeat(Math.max(0, level - DEEPEST_HEADING));
  yield level > DEEPEST_HEADING
    ? `${indent.slice(2)}- **${folderName(folder)}**\n`
    : `${level > 1 ? '\n' : ''}${'#'.repeat(level)} ${folderName(folder)}\n\n`;
  for (const bookmark of folder.bookmarks) {
    const { url, title, note } = bookmark;
    yield `${indent}- [${line(title || url)}](${target(url)})${details(bookmark)}\n`;
    if (note) for (const text of note.split(/\r\n?|\n/)) yield `${indent}  > ${literal(text)}\n`;
  }
  for (const child of folder.folders) yield* section(child, level + 1);
}

export const write: Writer = (root) => section(root, 1);
