import type { Library, Parameter } from '../library/library';

/** Two statements make a block of the search index. */
const ROWS_AT_ONCE = 128;
const FEWEST_WITHOUT = { triggers: 2000, indexes: 20_000 };

/** Gathers rows, and inserts them many to a statement. */
class Rows {
  private values: Parameter[] = [];
  private readonly width: number;
  private readonly one: string;
  private readonly many: string;

  constructor(
    private readonly library: Library,
    table: string,
    columns: readonly string[],
  ) {
    const row = `(${columns.map(() => '?').join()})`;
    this.width = columns.length;
    // A failure takes back the whole transaction, so a statement need not be ready to take back itself.
    this.one = `INSERT OR FAIL INTO ${table} (${columns.join()}) VALUES ${row}`;
    this.many = this.one + `,${row}`.repeat(ROWS_AT_ONCE - 1);
  }

  readonly add = (row: Parameter[]): void => {
    if (this.values.push(...row) < this.width * ROWS_AT_ONCE) return;
    this.library.run(this.many, ...this.values);
    this.values = [];
  };

  readonly flush = (): void => {
    while (this.values.length > 0) this.library.run(this.one, ...this.values.splice(0, this.width));
  };
}

interface Bulk {
  table: string;
  columns: readonly string[];
  /** About how many rows there will be. */
  count: number;
}

/** A table's insert triggers, or its indexes, as pairs of the statements that remove and put back each. */
function removable(library: Library, table: string, type: 'trigger' | 'index'): [string, string][] {
  return library.tuples(
    `SELECT 'DROP ' || type || ' ' || name, sql FROM (
       SELECT type, name, tbl_name, sql FROM sqlite_schema UNION ALL
       SELECT type, name, tbl_name, replace(sql, 'CREATE', 'CREATE TEMP') FROM sqlite_temp_schema
     ) WHERE tbl_name = ? AND type = ? AND sql LIKE iif(type = 'index', '%', '% AFTER INSERT %')`,
    table,
    type,
  );
}

/**
 * Inserts the rows that `fill` adds. They must belong to new bookmarks, which undo removes whole,
 * and `fill` may look them up only by their key: many rows go in without the table's insert
 * triggers and, when they outweigh what it holds, without its indexes. One sort is quicker than
 * many scattered writes.
 */
export function insertInBulk(
  library: Library,
  bulk: Bulk,
  fill: (add: Rows['add'], flush: Rows['flush']) => void,
): void {
  const { table, columns, count } = bulk;
  const { database } = library;
  const outweighsTable =
    count >= FEWEST_WITHOUT.indexes && count > library.number(`SELECT count(*) FROM ${table}`);
  const removed = [
    ...(count >= FEWEST_WITHOUT.triggers ? removable(library, table, 'trigger') : []),
    ...(outweighsTable ? removable(library, table, 'index') : []),
  ];
  for (const [remove] of removed) database.exec(remove);
  const cacheSize = library.number('SELECT * FROM pragma_cache_size');
  // Without indexes rows are only appended, and a cache would merely add to an import's memory.
  if (outweighsTable) database.exec('PRAGMA cache_size = -2000');
  try {
    const rows = new Rows(library, table, columns);
    fill(rows.add, rows.flush);
    rows.flush();
  } finally {
    if (outweighsTable) database.exec(`PRAGMA cache_size = ${cacheSize}`);
  }
  for (const [, putBack] of removed) database.exec(putBack);
}
