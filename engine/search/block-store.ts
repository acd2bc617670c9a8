import type { Library } from '../library/library';
import { words } from '../text/words';
import { refreshPageIndex } from './page-index';

/** As in the triggers that mark a block stale. */
const BLOCK_SIZE = 256;
export const SIGNATURE_BYTES = 16;
/** A block's text has these lines for each bookmark. */
export const FIELDS = ['title', 'address', 'tags', 'note'] as const;
export const LINES_A_BLOCK = BLOCK_SIZE * FIELDS.length;
const LONGEST_ADDRESS = 2000;

/** An address as words for people: without its scheme, and with its escapes read. */
export const readableAddress = (url: string): string =>
  url
    .slice(0, LONGEST_ADDRESS)
    .replace(/^https?:\/\/(?:www\.)?/i, '')
    .replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
      Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
    );

/** A space on both sides of every word lets a plain scan match whole words, prefixes and phrases. */
const line = (text: string): string => (text ? ` ${words(text).join(' ')} \n` : '\n');

function lineStartsOf(lines: string[]): Uint8Array {
  const starts = new Int32Array(lines.length + 1);
  lines.forEach((text, at) => (starts[at + 1] = starts[at]! + Buffer.byteLength(text)));
  return new Uint8Array(starts.buffer);
}

function rebuild(library: Library, block: number): void {
  // One text crosses from SQLite several times faster than its rows would. Stored text holds no
  // control characters, so one can part the fields.
  const [ids, joined, signatures] = library.tuples<[string, string | null, string]>(
    `SELECT json_group_array(id),
       group_concat(concat_ws(char(1), title, url,
         coalesce((SELECT group_concat(tag, ' ') FROM tags WHERE bookmark_id = id), ''),
         replace(concat_ws(' ', note, (SELECT group_concat(text, ' ') FROM extra_texts WHERE bookmark_id = id)), char(1), ' ')
       ), char(1)),
       group_concat(hex(coalesce(signature, zeroblob(${SIGNATURE_BYTES}))), '')
     FROM bookmarks WHERE id BETWEEN ? AND ? AND trashed_from IS NULL`,
    block * BLOCK_SIZE,
    (block + 1) * BLOCK_SIZE - 1,
  )[0]!;
  library.run('DELETE FROM search_blocks WHERE block = ?', block);
  if (joined === null) return;
  const lines = joined
    .split('\x01')
    .map((text, at) =>
      line(FIELDS[at % FIELDS.length] === 'address' ? readableAddress(text) : text),
    );
  library.run(
    'INSERT INTO search_blocks (block, ids, line_starts, text, signatures) VALUES (?, ?, ?, CAST(? AS BLOB), unhex(?))',
    block,
    ids,
    lineStartsOf(lines),
    lines.join(''),
    signatures,
  );
}

/** For a run of new bookmarks that went in without the trigger. */
export function markStale(library: Library, firstId: number, count: number): void {
  const end = firstId + count;
  for (let id = firstId; id < end; id += BLOCK_SIZE - (id % BLOCK_SIZE))
    library.run(
      'INSERT OR IGNORE INTO search_stale_blocks VALUES (?)',
      Math.floor(id / BLOCK_SIZE),
    );
}

/** Indexes the bookmarks and pages that changed, so that whatever is committed can be found. */
export function refreshSearchBlocks(library: Library): void {
  const stale = library.column<number>('DELETE FROM search_stale_blocks RETURNING block');
  for (const block of stale) rebuild(library, block);
  refreshPageIndex(library);
}
