import { UserError } from '../../shared/errors';
import { plural } from '../../shared/plural';
import { addBookmarks } from '../bookmarks/add';
import { folderAdopter } from '../folders/own-folders';
import { folderTree } from '../folders/tree';
import { undoable } from '../history/undoable';
import type { Library } from '../library/library';
import { depthsOf, indexOf, type Outline } from './outline';

/** Puts a page and all below it in a folder named after it. */
export function bookmarkSection(library: Library, outline: Outline, section: string): void {
  const { pages } = outline;
  const start = indexOf(outline, section);
  if (start < 0) throw new UserError('That page is no longer in the outline.');
  const depths = depthsOf(pages);
  const end = depths.findIndex((depth, at) => at > start && depth <= depths[start]!);
  const links = pages
    .slice(start, end < 0 ? undefined : end)
    .map(({ url, title }) => ({ url, title }));
  const path = [...new Set([0, start])].map((at) => pages[at]!.label);
  undoable(library, `Added ${plural(links.length, 'bookmark')} to “${path.at(-1)!}”`, () =>
    addBookmarks(library, { links, folderId: folderAdopter(folderTree(library))(path) }),
  );
}
