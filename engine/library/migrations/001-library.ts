export const library = `
  CREATE TABLE bookmarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    identity TEXT NOT NULL,
    url TEXT NOT NULL,
    site TEXT NOT NULL,
    -- For a mobile or AMP address, the identity of the ordinary page.
    twin_of TEXT,
    title TEXT NOT NULL,
    -- The folded title, for sorting and for finding duplicates.
    title_key TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    added INTEGER,
    topic TEXT,
    -- A few bytes that sum up the meaning: the signs of the topic model's vector.
    signature BLOB,
    health TEXT,
    fresh INTEGER NOT NULL DEFAULT 0,
    -- In the Trash: the placements that restoring brings back, as JSON.
    trashed_from TEXT
  );
  CREATE UNIQUE INDEX bookmarks_by_identity ON bookmarks (identity);
  CREATE INDEX bookmarks_by_title ON bookmarks (title_key, site);
  CREATE INDEX bookmarks_by_site ON bookmarks (site);
  CREATE INDEX bookmarks_by_topic ON bookmarks (topic);
  CREATE INDEX bookmarks_by_date ON bookmarks (added);
  CREATE INDEX bookmarks_twins ON bookmarks (twin_of) WHERE twin_of IS NOT NULL;
  CREATE INDEX bookmarks_by_health ON bookmarks (health) WHERE health IS NOT NULL;
  CREATE INDEX bookmarks_fresh ON bookmarks (id) WHERE fresh;
  CREATE INDEX bookmarks_trashed ON bookmarks (id) WHERE trashed_from IS NOT NULL;

  CREATE TABLE tags (
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    tag TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (bookmark_id, tag)
  ) WITHOUT ROWID;
  CREATE INDEX tags_by_name ON tags (tag);

  -- Addresses that a bookmark had before an edit or a merge. A source that still has one adds nothing.
  CREATE TABLE former_addresses (
    identity TEXT PRIMARY KEY,
    url TEXT NOT NULL,
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE
  ) WITHOUT ROWID;
  CREATE INDEX former_addresses_by_bookmark ON former_addresses (bookmark_id);

  -- Digests of addresses deleted for good, so that no import brings them back.
  CREATE TABLE purged_addresses (digest TEXT PRIMARY KEY) WITHOUT ROWID;

  CREATE TABLE icons (site TEXT PRIMARY KEY, image TEXT NOT NULL);

  CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent_id INTEGER REFERENCES folders ON DELETE CASCADE,
    name TEXT NOT NULL,
    topic TEXT,
    is_own INTEGER NOT NULL DEFAULT 0,
    -- Its path in the import that it was adopted from, as JSON, which outlasts a rename.
    adopted_as TEXT,
    -- The user renamed it, moved it, or declined an offer: it is not reshaped unasked.
    settled INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX folders_by_parent ON folders (parent_id);
  INSERT INTO folders (id, name) VALUES (1, 'Others');

  -- Topics whose folder the user deleted or merged away, so that it does not come back.
  CREATE TABLE retired_topics (topic TEXT PRIMARY KEY, deleted INTEGER NOT NULL) WITHOUT ROWID;

  CREATE TABLE placements (
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    folder_id INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    reason TEXT NOT NULL,
    PRIMARY KEY (bookmark_id, folder_id)
  ) WITHOUT ROWID;
  CREATE INDEX placements_by_folder ON placements (folder_id, reason);

  CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Its path, or the name of a file that was uploaded.
    location TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    changed INTEGER
  );

  CREATE TABLE source_folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    -- The names from the source's root down, as JSON.
    path TEXT NOT NULL,
    built_in_levels INTEGER NOT NULL,
    UNIQUE (source_id, path)
  );

  CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    source_folder_id INTEGER NOT NULL REFERENCES source_folders ON DELETE CASCADE,
    url TEXT NOT NULL,
    title TEXT NOT NULL,
    gone INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX entries_by_bookmark ON entries (bookmark_id);
  CREATE INDEX entries_by_folder ON entries (source_folder_id, bookmark_id);
  CREATE INDEX entries_gone ON entries (source_folder_id, bookmark_id) WHERE gone;

  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE undo_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    is_redo INTEGER NOT NULL,
    -- Something outside the history has written since, so a replay may leave loose ends.
    overtaken INTEGER NOT NULL DEFAULT 0
  );

  -- The statements that take a step back, to be run last first.
  CREATE TABLE undo_statements (
    id INTEGER PRIMARY KEY,
    step_id INTEGER NOT NULL REFERENCES undo_steps ON DELETE CASCADE,
    statement TEXT NOT NULL
  );
  CREATE INDEX undo_statements_by_step ON undo_statements (step_id);
`;
