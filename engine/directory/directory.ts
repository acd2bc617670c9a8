import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import type { LoadedDirectory, Recommendation } from '../../shared/recommendation';
import { Tally } from '../../shared/tally';
import { connect, releaseClosedFiles, sqliteFailureOf } from '../library/connection';
import type { Library, Parameter } from '../library/library';
import { terms } from '../text/terms';

const TOPICS_ASKED = 4;
const TERMS_ASKED = 12;
const SITES_PER_QUERY = 30;

type Site = Omit<Recommendation, 'site' | 'source'>;

/** Beside the library and not in it, so that backups stay small. */
export const directoryPath = (library: Library): string =>
  join(library.directory, 'directory.sqlite');

/** A topic as one word of the full-text index. */
export const topicWord = (topic: string): string =>
  topic.replace(/[^a-z]/gi, (sign) => String(sign.charCodeAt(0)));

const mostFrequent = (tally: Tally<string>, most: number): string[] =>
  tally
    .ranked()
    .slice(0, most)
    .map(([key]) => key);

/** A loaded dump. It is never changed, only replaced. */
export class Directory {
  readonly about: LoadedDirectory;
  private readonly statements = new Map<string, StatementSyncInstance>();

  constructor(
    private readonly database: DatabaseSyncInstance,
    private readonly onDamage: () => void,
  ) {
    this.about = { ...this.all<LoadedDirectory>('SELECT * FROM about')[0]! };
  }

  /** The topics under which editors listed this very page. */
  topicsOfPage(identity: string): string[] {
    const sql = 'SELECT topic FROM sites WHERE identity = ?';
    return this.all<{ topic: string }>(sql, identity).map(({ topic }) => topic);
  }

  /** The topics of the first few pages listed below a home page. */
  topicsBelow(site: string): string[] {
    const sql = `SELECT topic FROM sites WHERE identity > ?1 || '/' AND identity < ?1 || '0' LIMIT 20`;
    return this.all<{ topic: string }>(sql, site).map(({ topic }) => topic);
  }

  /** From the main topics: the most general sites, and those that share most words with the titles. */
  sitesFor(taste: { topics: Tally<string>; titles: string[] }): Omit<Recommendation, 'site'>[] {
    const counts = new Tally(taste.titles.flatMap((title) => [...new Set(terms(title))]));
    const anyTerm = mostFrequent(counts, TERMS_ASKED)
      .map((term) => `"${term}"`)
      .join(' OR ');
    const sites = mostFrequent(taste.topics, TOPICS_ASKED).flatMap((topic) => [
      ...this.all<Site>(
        'SELECT url, title, description, topic FROM sites WHERE topic = ? ORDER BY depth LIMIT ?',
        topic,
        SITES_PER_QUERY,
      ),
      ...(anyTerm ? this.matching(`topic:${topicWord(topic)} AND words:(${anyTerm})`) : []),
    ]);
    return sites.map((site) => ({ ...site, source: this.about.publisher }));
  }

  close(): void {
    this.statements.clear();
    if (this.database.isOpen) this.database.close();
  }

  private matching(query: string): Site[] {
    return this.all<Site>(
      `SELECT url, title, description, topic FROM sites
       WHERE id IN (SELECT rowid FROM site_words(?) ORDER BY rank LIMIT ?)`,
      query,
      SITES_PER_QUERY,
    );
  }

  /** Damage here must neither stop filing nor pass for damage to the library. */
  private all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    if (!this.database.isOpen) return [];
    try {
      if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare(sql));
      return this.statements.get(sql)!.all(...parameters) as Row[];
    } catch (error) {
      if (!sqliteFailureOf(error)) throw error;
      this.close();
      this.onDamage();
      return [];
    }
  }
}

const opened = new WeakMap<Library, { file: string; directory?: Directory }>();

/** The dump that is loaded now, by this process or another. */
export function directoryOf(library: Library): Directory | undefined {
  const stats = statSync(directoryPath(library), { throwIfNoEntry: false });
  const file = stats ? `${stats.ino} ${stats.mtimeMs}` : '';
  if (opened.get(library)?.file !== file) {
    opened.get(library)?.directory?.close();
    const state: { file: string; directory?: Directory } = { file };
    opened.set(library, state);
    if (!stats) return undefined;
    state.directory = new Directory(connect(directoryPath(library), { readOnly: true }), () => {
      opened.set(library, { file });
      const message = 'The loaded directory is damaged and is not used. Load its dump again.';
      library.emit({ type: 'notice', message });
    });
  }
  return opened.get(library)?.directory;
}

/** Lets go of the file, which Windows cannot replace or delete while it is open. */
export async function closeDirectory(library: Library): Promise<void> {
  opened.get(library)?.directory?.close();
  await releaseClosedFiles();
  opened.delete(library);
}

export async function removeDirectory(library: Library): Promise<void> {
  await closeDirectory(library);
  await rm(directoryPath(library), { force: true });
}
