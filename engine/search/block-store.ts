import { list, type Library } from '../library/library';
import { readableAddress } from '../text/readable-address';
import { words } from '../text/words';
import { refreshPageIndex } from './page-index';

/** As in the triggers that mark a block stale. */
export const BLOCK_SIZE = 256;
export const SIGNATURE_BYTES = 16;
/** A block's text has these lines for each bookmark. */
export const FIELDS = ['title', 'address', 'tags', 'note'] as const;
export const LINES_A_BLOCK = BLOCK_SIZE * FIELDS.length;
const NEW_LINE = 10;

/** A space on both sides of every word lets a plain scan match whole words, prefixes and phrases. */
const line = (text: string): string => (text ? ` ${words(text).join(' ')} \n` : '\n');

function lineStartsOf(text: Buffer, lines: number): Uint8Array {
  const starts = new Int32Array(lines + 1);
  for (let at = 0, next = 1; at < text.length; at++)
    if (text[at] === NEW_LINE) starts[next++] = at + 1;
  return new Uint8Array(starts.buffer);
}

type Stored = [
  id: number,
  signature: string,
  title: string,
  url: string,
  tags: string,
  note: string,
];

const STORED = `json_array(id, hex(coalesce(signature, zeroblob(${SIGNATURE_BYTES}))), title, url,
  coalesce((SELECT group_concat(tag, ' ') FROM tags WHERE bookmark_id = id), ''),
  note || coalesce((SELECT ' ' || group_concat(text, ' ') FROM extra_texts WHERE bookmark_id = id), ''))`;

function rebuild(library: Library, block: number): void {
  const rows = library.gather<Stored>(
    STORED,
    'bookmarks WHERE id BETWEEN ? AND ? AND trashed_from IS NULL',
    block * BLOCK_SIZE,
    (block + 1) * BLOCK_SIZE - 1,
  );
  library.run('DELETE FROM search_blocks WHERE block = ?', block);
  if (rows.length === 0) return;
  const lines = rows.map(
    (row) => line(row[2]) + line(readableAddress(row[3])) + line(row[4]) + line(row[5]),
  );
  const text = Buffer.from(lines.join(''));
  library.run(
    'INSERT INTO search_blocks (block, ids, line_starts, text, signatures) VALUES (?, ?, ?, ?, unhex(?))',
    block,
    list(rows.map((row) => row[0])),
    lineStartsOf(text, rows.length * FIELDS.length),
    text,
    rows.map((row) => row[1]).join(''),
  );
}

/** For a bookmark that went in without the trigger. */
export function markStale(library: Library, id: number): void {
  library.run('INSERT OR IGNORE INTO search_stale_blocks VALUES (?)', Math.floor(id / BLOCK_SIZE));
}

/** Indexes the bookmarks and pages that changed, so that whatever is committed can be found. */
export function refreshSearchBlocks(library: Library): void {
  const stale = library.column<number>('DELETE FROM search_stale_blocks RETURNING block');
  for (const block of stale) rebuild(library, block);
  refreshPageIndex(library);
}
