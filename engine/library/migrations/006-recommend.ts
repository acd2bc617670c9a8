export const recommend = `
  CREATE TABLE dismissed_sites (identity TEXT PRIMARY KEY) WITHOUT ROWID;

  -- No foreign key: these rows outlast a folder's deletion, so undoing it brings no mark back.
  CREATE TABLE seen_sites (
    folder_id INTEGER NOT NULL,
    identity TEXT NOT NULL,
    PRIMARY KEY (folder_id, identity)
  ) WITHOUT ROWID;

  -- Each folder's last crawl for more pages like its own.
  CREATE TABLE discoveries (
    folder_id INTEGER PRIMARY KEY REFERENCES folders ON DELETE CASCADE,
    state TEXT NOT NULL,
    problem TEXT,
    spent INTEGER NOT NULL,
    budget INTEGER NOT NULL
  );

  CREATE TABLE discovered_pages (
    folder_id INTEGER NOT NULL REFERENCES discoveries ON DELETE CASCADE,
    identity TEXT NOT NULL,
    -- How many pages had been requested when it arrived.
    position INTEGER NOT NULL,
    -- A Find, as JSON.
    find TEXT NOT NULL,
    PRIMARY KEY (folder_id, identity)
  );
`;
