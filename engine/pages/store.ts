import { editBookmark } from '../bookmarks/edit';
import { keepIcon } from '../bookmarks/store';
import type { Library } from '../library/library';
import { recordCheck } from './checks';
import { guardCopy, saveCopy } from './copies';
import { keepMentions } from './mentions';
import { fileFromText } from './offers';
import { rememberPrivacy } from './private-sites';
import { isUntitled } from './untitled';
import type { Finding } from './visitor';

/** Writes findings in one transaction, outside the undo history. */
export function storeFindings(library: Library, findings: Finding[]): void {
  library.write(() => {
    const saved: number[] = [];
    for (const { bookmark, verdict, content, mentions = [], icon, isPrivate } of findings) {
      const { id, url, site } = bookmark;
      const [title] = library.column<string>(
        'SELECT title FROM bookmarks WHERE id = ? AND url = ?',
        id,
        url,
      );
      // The user may have deleted the bookmark, or changed its address, while it was fetched.
      if (title === undefined) continue;
      recordCheck(library, id, verdict);
      if (isPrivate !== undefined) rememberPrivacy(library, site, isPrivate);
      if (verdict.health === 'dead') guardCopy(library, id);
      if (icon) keepIcon(library, site, icon);
      if (!content || !saveCopy(library, id, content)) continue;
      if (content.title && isUntitled(title, url))
        editBookmark(library, id, { title: content.title });
      keepMentions(library, id, mentions);
      saved.push(id);
    }
    if (saved.length > 0) fileFromText(library, saved);
  });
}
