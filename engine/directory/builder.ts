import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import type { LoadedDirectory, Publisher } from '../../shared/recommendation';
import { parseAddress } from '../library/address';
import { connect } from '../library/connection';
import { oneLine } from '../text/clean';
import { terms } from '../text/terms';
import { topicPaths } from '../topics/tree';
import { topicWord } from './directory';

export const LONGEST_FIELD = 2000;

// The file is thrown away unless it is finished, so it needs no journal on the disk.
const SCHEMA = `
  PRAGMA journal_mode = MEMORY;
  PRAGMA cache_size = -32000;
  BEGIN;
  CREATE TABLE about (publisher TEXT, sites INTEGER, leftOut INTEGER, loaded INTEGER);
  CREATE TABLE sites (
    id INTEGER PRIMARY KEY,
    identity TEXT NOT NULL,
    url TEXT NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    topic TEXT NOT NULL,
    -- How far below the topic its category lies. An editors' pick counts as one level higher.
    depth INTEGER NOT NULL,
    UNIQUE (identity, topic)
  );
  CREATE INDEX sites_by_topic ON sites (topic, depth);
  CREATE VIRTUAL TABLE site_words USING fts5 (topic, words, content = '', tokenize = 'ascii');
  CREATE TEMP TABLE categories (id INTEGER PRIMARY KEY, path TEXT NOT NULL);
`;

interface Entry {
  url: string;
  title: string;
  description: string;
  /** Its path in the directory, such as `Top/Arts/Music/Bands_and_Artists/R/Radiohead`. */
  category: string;
  isPick?: boolean;
}

/** Writes a dump's entries to a new file, each under the deepest topic on its category's path. */
export class DirectoryBuilder {
  sites = 0;
  leftOut = 0;
  categories = 0;
  private readonly topics = new Set(topicPaths());
  private readonly database: DatabaseSyncInstance;
  private readonly statements: Record<
    'site' | 'words' | 'category' | 'path',
    StatementSyncInstance
  >;

  constructor(path: string) {
    const database = (this.database = connect(path));
    database.exec(SCHEMA);
    this.statements = {
      site: database.prepare('INSERT OR IGNORE INTO sites VALUES (?, ?, ?, ?, ?, ?, ?)'),
      words: database.prepare('INSERT INTO site_words (rowid, topic, words) VALUES (?, ?, ?)'),
      category: database.prepare('INSERT OR REPLACE INTO categories VALUES (?, ?)'),
      path: database.prepare('SELECT path FROM categories WHERE id = ?'),
    };
  }

  addCategory(id: number, path: string): void {
    this.statements.category.run(id, path);
    this.categories++;
  }

  categoryPath(id: number): string | undefined {
    return (this.statements.path.get(id) as { path: string } | undefined)?.path;
  }

  add({ url, category, isPick = false, ...entry }: Entry): void {
    const levels = category.replace(/^Top\//, '').split('/');
    let known = 0;
    while (known < levels.length && this.topics.has(levels.slice(0, known + 1).join('/'))) known++;
    const isWebPage = known > 0 && url.length < LONGEST_FIELD && /^https?:\/\/\S+$/i.test(url);
    if (!isWebPage || !URL.canParse(url)) {
      this.leftOut++;
      return;
    }
    const topic = levels.slice(0, known).join('/');
    const below = levels.slice(known);
    const title = oneLine(entry.title.slice(0, LONGEST_FIELD));
    const description = oneLine(entry.description.slice(0, LONGEST_FIELD));
    const id = this.sites + 1;
    const row = [
      parseAddress(url).identity,
      url,
      title,
      description,
      topic,
      below.length - +isPick,
    ];
    if (!this.statements.site.run(id, ...row).changes) return;
    const words = terms(`${title} ${description} ${below.join(' ')}`).join(' ');
    this.statements.words.run(id, topicWord(topic), words);
    this.sites = id;
  }

  finish(publisher: Publisher): LoadedDirectory {
    const about = { publisher, sites: this.sites, leftOut: this.leftOut, loaded: Date.now() };
    this.database.prepare('INSERT INTO about VALUES (?, ?, ?, ?)').run(...Object.values(about));
    this.database.exec('COMMIT');
    return about;
  }

  close(): void {
    if (this.database.isOpen) this.database.close();
  }
}
