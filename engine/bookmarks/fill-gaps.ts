import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';
import { editBookmark } from './edit';

/** A second copy of a bookmark adds what the first lacked, and replaces nothing. */
export function fillGaps(
  library: Library,
  id: number,
  entry: Pick<Entry, 'title' | 'note' | 'added'>,
): void {
  const [title, note] = library.tuples<[string, string]>(
    'SELECT title, note FROM bookmarks WHERE id = ?',
    id,
  )[0]!;
  const addsNote = !note.includes(entry.note);
  if ((!title && entry.title) || addsNote) {
    const notes = addsNote ? [note, entry.note].filter(Boolean).join('\n\n') : note;
    editBookmark(library, id, { title: title || entry.title, note: notes });
  }
  if (entry.added === null) return;
  library.run(
    'UPDATE bookmarks SET added = ?1 WHERE id = ?2 AND (added IS NULL OR added > ?1)',
    entry.added,
    id,
  );
}
