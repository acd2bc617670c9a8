import { toIso } from '../dates';
import type { ExportBookmark, ExportFolder, Writer } from '../export-tree';
import { escaped } from './markup';

function info(tags: string[]): string {
  const elements = tags.map((tag) => `<tag>${escaped(tag)}</tag>`).join('');
  return `<info><metadata owner="CaterBook">${elements}</metadata></info>`;
}

function entry({ url, title, note, tags, added }: ExportBookmark, indent: string): string {
  const date = added === null ? '' : `" added="${toIso(added)}`;
  const details = (tags.length > 0 ? info(tags) : '') + (note && `<desc>${escaped(note)}</desc>`);
  return `${indent}<bookmark href="${escaped(url)}${date}"><title>${escaped(title)}</title>${details}</bookmark>\n`;
}

function* contents(folder: ExportFolder, indent: string): Generator<string> {
  yield `${indent}<title>${escaped(folder.name)}</title>\n`;
  for (const child of folder.folders) {
    yield `${indent}<folder>\n`;
    yield* contents(child, `${indent}  `);
    yield `${indent}</folder>\n`;
  }
  for (const bookmark of folder.bookmarks) yield entry(bookmark, indent);
}

export const write: Writer = function* (root) {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE xbel>\n<xbel version="1.0">\n';
  yield* contents(root, '  ');
  yield '</xbel>\n';
};
