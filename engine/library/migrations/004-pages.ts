const stale = (row: string): string =>
  `INSERT INTO search_stale_pages SELECT ${row}.bookmark_id WHERE ${row}.bookmark_id NOT IN search_stale_pages;`;

export const pages = `
  -- Saved copies.
  CREATE TABLE pages (
    bookmark_id INTEGER PRIMARY KEY REFERENCES bookmarks ON DELETE CASCADE,
    -- The bookmark's identity when the copy was made.
    saved_identity TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    -- The page has been found dead since.
    outlived INTEGER NOT NULL DEFAULT 0,
    -- Where the fetch ended.
    address TEXT NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    keywords TEXT NOT NULL,
    language TEXT NOT NULL,
    -- One letter for the kind of each passage.
    kinds TEXT NOT NULL,
    -- Text of the pages that a thin page links to. It helps filing, and is never shown.
    nearby TEXT NOT NULL,
    -- The passages, with an empty line between them.
    text TEXT NOT NULL
  );

  -- The words of each copy, already folded and split by the one tokeniser.
  CREATE VIRTUAL TABLE search_pages USING fts5 (
    words, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#'"
  );
  CREATE TABLE search_stale_pages (id INTEGER PRIMARY KEY);
  CREATE TRIGGER search_pages_insert AFTER INSERT ON pages BEGIN ${stale('new')} END;
  CREATE TRIGGER search_pages_delete AFTER DELETE ON pages BEGIN ${stale('old')} END;
  CREATE TRIGGER search_pages_update AFTER UPDATE ON pages
  WHEN (old.bookmark_id, old.title, old.description, old.keywords, old.text)
    != (new.bookmark_id, new.title, new.description, new.keywords, new.text)
  BEGIN ${stale('old')} ${stale('new')} END;

  -- What a bookmarked page calls another bookmarked page, in case that one is lost later.
  CREATE TABLE page_mentions (
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    -- The identity of the address that is linked to.
    target TEXT NOT NULL,
    text TEXT NOT NULL,
    around TEXT NOT NULL,
    PRIMARY KEY (bookmark_id, target)
  ) WITHOUT ROWID;
  CREATE INDEX page_mentions_by_target ON page_mentions (target);

  CREATE TABLE page_checks (
    bookmark_id INTEGER PRIMARY KEY REFERENCES bookmarks ON DELETE CASCADE,
    checked_identity TEXT NOT NULL,
    checked_at INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    -- How many checks before this one gave the same health.
    repeats INTEGER NOT NULL,
    reason TEXT NOT NULL,
    moved_to TEXT,
    -- Why the last attempt could not judge the link, such as 'offline' or 'private'.
    untried TEXT
  );

  -- Sites whose names led to a private address when they were last found.
  CREATE TABLE private_sites (site TEXT PRIMARY KEY) WITHOUT ROWID;

  -- Topics that pages' texts suggest. An answered offer stays, so that it is not made again.
  CREATE TABLE page_offers (
    bookmark_id INTEGER PRIMARY KEY REFERENCES bookmarks ON DELETE CASCADE,
    topic TEXT NOT NULL,
    answered INTEGER NOT NULL DEFAULT 0
  );
`;
