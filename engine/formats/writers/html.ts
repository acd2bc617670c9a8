import type { ExportBookmark, ExportFolder, Writer } from '../export-tree';
import { escaped } from './markup';

/** A title that really says `&amp;` must not look as if it had been escaped twice. */
const titleText = (title: string): string =>
  title.includes('&') ? escaped(title).replace(/&amp;(?=#?\w+;)/g, '&#38;') : escaped(title);

function entry({ url, title, note, tags, added, icon }: ExportBookmark, indent: string): string {
  let attributes = `HREF="${escaped(url)}"`;
  if (added !== null) attributes += ` ADD_DATE="${Math.floor(added / 1000)}"`;
  if (icon) attributes += ` ICON="${escaped(icon)}"`;
  if (tags.length > 0) {
    attributes += ` TAGS="${tags.map((tag) => escaped(tag).replaceAll(',', '&#44;')).join(',')}"`;
  }
  const description = note && `${indent}<DD>${escaped(note)}\n`;
  return `${indent}<DT><A ${attributes}>${titleText(title)}</A>\n${description}`;
}

function* list(folder: ExportFolder, indent: string): Generator<string> {
  const inner = `${indent}    `;
  yield `${indent}<DL><p>\n`;
  for (const child of folder.folders) {
    yield `${inner}<DT><H3>${titleText(child.name)}</H3>\n`;
    yield* list(child, inner);
  }
  for (const bookmark of folder.bookmarks) yield entry(bookmark, inner);
  yield `${indent}</DL><p>\n`;
}

/** Netscape's format, an entry to a line, since Chromium's importer reads by lines. */
export const write: Writer = function* (root) {
  yield '<!DOCTYPE NETSCAPE-Bookmark-file-1>\n';
  yield '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">\n';
  yield `<TITLE>Bookmarks</TITLE>\n<H1>${escaped(root.name)}</H1>\n`;
  yield* list(root, '');
};
