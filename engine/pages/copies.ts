import type { SavedCopy } from '../../shared/commands/pages';
import { type Passage, PASSAGE_BREAK, plainText } from '../../shared/passage';
import type { Library } from '../library/library';
import { storable } from '../text/clean';
import type { Content } from '../web/content';
import { shareFoundIn } from '../web/likeness';

const KINDS: Record<string, Passage['kind']> = {
  p: 'paragraph',
  h: 'heading',
  i: 'item',
  q: 'quote',
  c: 'code',
};
/** A copy with less text than this is not worth guarding. */
const SCRAP = 200;

export const hasCopy = (library: Library, id: number): boolean =>
  library.number('SELECT count(*) FROM pages WHERE bookmark_id = ?', id) > 0;

/**
 * Whether new text may take a copy's place. A teaser before a paywall, or what a domain's new
 * owner put up, answers 200 like any page, so the new text must resemble the old.
 */
function maySucceed(library: Library, id: number, title: string, text: string): boolean {
  const [old] = library.all<{ title: string; text: string; isOfOtherPage: number }>(
    `SELECT pages.title, text, saved_identity != identity AND NOT outlived AS isOfOtherPage
     FROM pages JOIN bookmarks ON id = bookmark_id WHERE id = ?`,
    id,
  );
  if (!old) return true;
  if (old.text.length < SCRAP) return text.length >= old.text.length / 2;
  if (old.isOfOtherPage) return text.length > 0;
  return (
    text.length >= old.text.length * 0.7 &&
    (title === old.title || shareFoundIn(old.text, text) >= 0.5)
  );
}

/** Returns whether the content was kept. */
export function saveCopy(library: Library, id: number, content: Content): boolean {
  const { url, title, description, keywords, language, passages, nearby } = content;
  const text = plainText(passages);
  if (!maySucceed(library, id, title, text)) return false;
  const kinds = passages.map(({ kind }) => kind[0]).join('');
  library.run(
    `INSERT INTO pages (bookmark_id, saved_identity, saved_at, address, title, description, keywords, language, kinds, nearby, text)
     SELECT id, identity, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM bookmarks WHERE id = ?
     ON CONFLICT DO UPDATE SET
       (saved_identity, saved_at, outlived, address, title, description, keywords, language, kinds, text) =
       (excluded.saved_identity, excluded.saved_at, 0, excluded.address, excluded.title, excluded.description,
        excluded.keywords, excluded.language, excluded.kinds, excluded.text)`,
    Date.now(),
    ...[url, title, description, keywords.join(', '), language, kinds, nearby, text].map(storable),
    id,
  );
  return true;
}

/** The page is gone, so its copy may be the only one: not even a new address replaces it with other text. */
export function guardCopy(library: Library, id: number): void {
  library.run('UPDATE pages SET outlived = 1 WHERE bookmark_id = ? AND NOT outlived', id);
}

export function savedCopy(library: Library, id: number): SavedCopy | null {
  const [row] = library.all<Omit<SavedCopy, 'passages'> & { kinds: string; text: string }>(
    `SELECT title, address AS url, saved_at AS at, language, kinds, text FROM pages WHERE bookmark_id = ? AND text != ''`,
    id,
  );
  if (!row) return null;
  const { kinds, text, ...about } = row;
  const passages = text
    .split(PASSAGE_BREAK)
    .map((part, at) => ({ kind: KINDS[kinds.charAt(at)] ?? 'paragraph', text: part }));
  return { ...about, passages };
}

/** What a saved page adds to a bookmark's title and address. The topic model reads only English. */
export const pageEvidence = (
  library: Library,
  id: number,
): { description: string; text: string } | undefined =>
  library.all<{ description: string; text: string }>(
    `SELECT trim(description || ' ' || keywords) AS description, trim(substr(text, 1, 20000) || ' ' || nearby) AS text
     FROM pages WHERE bookmark_id = ? AND language IN ('', 'en')`,
    id,
  )[0];
