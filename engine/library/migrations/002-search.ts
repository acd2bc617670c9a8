/** The columns of `bookmarks` that something is kept for while they stay the same. */
export const REVISED_COLUMNS = ['title_key', 'site', 'topic', 'added'] as const;

export const search = `
  CREATE TABLE saved_searches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    query TEXT NOT NULL
  );

  -- Short texts that other features want a bookmark to be found by, such as its contact card.
  CREATE TABLE extra_texts (
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (bookmark_id, kind)
  ) WITHOUT ROWID;

  -- The folded text and the signatures of 256 bookmarks each, laid out to be scanned.
  CREATE TABLE search_blocks (
    -- New at each rewrite, so that a copy in memory knows when it is old.
    version INTEGER PRIMARY KEY AUTOINCREMENT,
    block INTEGER NOT NULL UNIQUE,
    ids TEXT NOT NULL,
    -- Where each line of the text starts, and where the last one ends, as 32-bit numbers.
    line_starts BLOB NOT NULL,
    text BLOB NOT NULL,
    signatures BLOB NOT NULL
  );

  CREATE TABLE search_stale_blocks (block INTEGER PRIMARY KEY);
  ${staleAfter('bookmarks', 'id', 'OF url, title, note, signature, trashed_from')}
  ${staleAfter('tags', 'bookmark_id')}
  ${staleAfter('extra_texts', 'bookmark_id')}

  -- A column's revision is new when a value in it changes or is deleted. It is random, since a
  -- count would come again after a rollback.
  CREATE TABLE search_revisions (name TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TRIGGER search_revise_all AFTER DELETE ON bookmarks
  BEGIN UPDATE search_revisions SET revision = random(); END;
  ${REVISED_COLUMNS.map(revise).join('')}
`;

function revise(column: string): string {
  return `
    INSERT INTO search_revisions VALUES ('${column}', 0);
    CREATE TRIGGER search_revise_${column} AFTER UPDATE OF ${column} ON bookmarks
    WHEN old.${column} IS NOT new.${column}
    BEGIN UPDATE search_revisions SET revision = random() WHERE name = '${column}'; END;`;
}

function staleAfter(table: string, idColumn: string, columns = ''): string {
  const trigger = (event: string, row: string, of = ''): string => `
    CREATE TRIGGER search_${table}_${event} AFTER ${event} ${of} ON ${table}
    WHEN ${row}.${idColumn} >> 8 NOT IN search_stale_blocks
    BEGIN INSERT INTO search_stale_blocks VALUES (${row}.${idColumn} >> 8); END;`;
  return trigger('insert', 'new') + trigger('update', 'new', columns) + trigger('delete', 'old');
}
