import type { Library } from '../library/library';
import { WEB_BOOKMARK } from '../pages/checks';
import { anyFormOf } from '../search/page-text';

const MOST_RESULTS = 3;

/** The live bookmarks whose saved pages hold a signature, or all of it but one word. */
export function searchSavedCopies(library: Library, signature: string[]): string[] {
  if (signature.length === 0) return [];
  const forms = signature.map((word) => `(${anyFormOf(word)})`);
  const choices = forms.length < 3 ? [forms] : forms.map((_, at) => forms.toSpliced(at, 1));
  return library.column<string>(
    `SELECT url FROM search_pages(?) JOIN bookmarks ON id = search_pages.rowid
     WHERE health IN ('ok', 'moved') AND ${WEB_BOOKMARK} ORDER BY rank LIMIT ${MOST_RESULTS}`,
    choices.map((choice) => `(${choice.join(' AND ')})`).join(' OR '),
  );
}
