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

  -- A revision is new when what it is named for changes, other than by a new bookmark. It is random,
  -- since a count would come again after a rollback.
  CREATE TABLE search_revisions (name TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID;
  INSERT INTO search_revisions VALUES ('title_key', 0), ('site', 0), ('topic', 0), ('added', 0), ('copies', 0);
  CREATE TRIGGER search_revise_all AFTER DELETE ON bookmarks
  BEGIN UPDATE search_revisions SET revision = random(); END;
  ${['title_key', 'site', 'topic', 'added'].map(reviseColumn).join('')}
  ${revise('copies', 'AFTER INSERT ON placements', isCopied('new'))}
  ${revise('copies', 'AFTER UPDATE ON placements', `${isCopied('new')} OR old.bookmark_id != new.bookmark_id`)}
  ${revise('copies', 'BEFORE DELETE ON placements', isCopied('old'))}
`;

function revise(name: string, event: string, condition: string): string {
  return `
    CREATE TRIGGER search_revise_${name}_${event.split(' ')[1]!.toLowerCase()} ${event} WHEN ${condition}
    BEGIN UPDATE search_revisions SET revision = random() WHERE name = '${name}'; END;`;
}

function reviseColumn(name: string): string {
  return revise(name, `AFTER UPDATE OF ${name} ON bookmarks`, `old.${name} IS NOT new.${name}`);
}

function isCopied(row: string): string {
  return `(SELECT count(*) FROM placements WHERE bookmark_id = ${row}.bookmark_id) > 1`;
}

function staleAfter(table: string, idColumn: string, columns = ''): string {
  const trigger = (event: string, row: string, of = ''): string => `
    CREATE TRIGGER search_${table}_${event} AFTER ${event} ${of} ON ${table}
    WHEN ${row}.${idColumn} >> 8 NOT IN search_stale_blocks
    BEGIN INSERT INTO search_stale_blocks VALUES (${row}.${idColumn} >> 8); END;`;
  return trigger('insert', 'new') + trigger('update', 'new', columns) + trigger('delete', 'old');
}
