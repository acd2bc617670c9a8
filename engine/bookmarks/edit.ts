import { UserError } from '../../shared/errors';
import { signatureOfLink } from '../filing/link-vectors';
import { parseAddress } from '../library/address';
import type { Library } from '../library/library';
import { twinOf } from '../library/twins';
import { storable } from '../text/clean';
import { addTags, findBookmark, titleKey } from './store';

interface Editable {
  identity: string;
  url: string;
  title: string;
  note: string;
}

interface Edits extends Partial<Omit<Editable, 'identity'>> {
  tags?: readonly string[];
}

/** Changes a bookmark and all that is derived from it. An address that is replaced is remembered. */
export function editBookmark(library: Library, id: number, edits: Edits): void {
  const [before] = library.all<Editable>(
    'SELECT identity, url, title, note FROM bookmarks WHERE id = ?',
    id,
  );
  if (!before) throw new UserError(`There is no bookmark ${id}.`);
  const url = storable(edits.url ?? before.url);
  const title = storable(edits.title ?? before.title);
  const note = storable(edits.note ?? before.note);
  const { identity, site } = parseAddress(url);
  if (identity !== before.identity) {
    if ((findBookmark(library, identity) ?? id) !== id) {
      throw new UserError(`Another bookmark already has the address ${url}.`);
    }
    library.run('DELETE FROM former_addresses WHERE identity = ?', identity);
    library.run(
      'INSERT OR IGNORE INTO former_addresses VALUES (?, ?, ?)',
      before.identity,
      before.url,
      id,
    );
    library.run('UPDATE bookmarks SET health = NULL WHERE id = ?', id);
  }
  library.run(
    `UPDATE bookmarks SET (identity, url, site, twin_of, title, title_key, note) = (?, ?, ?, ?, ?, ?, ?)
     WHERE id = ?`,
    ...[identity, url, site, twinOf(identity), title, titleKey(title, identity), note, id],
  );
  if (url !== before.url || title !== before.title) {
    library.run(
      'UPDATE bookmarks SET signature = ? WHERE id = ?',
      signatureOfLink({ url, title }),
      id,
    );
  }
  if (edits.tags) replaceTags(library, id, edits.tags);
}

function replaceTags(library: Library, id: number, tags: readonly string[]): void {
  const present = library.column<string>('SELECT tag FROM tags WHERE bookmark_id = ?', id);
  for (const tag of present.filter((old) => !tags.includes(old))) {
    library.run('DELETE FROM tags WHERE bookmark_id = ? AND tag = ?', id, tag);
  }
  addTags(library, id, tags);
}
