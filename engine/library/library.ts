import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import type { EngineEvent } from '../../shared/events';

export type Parameter = string | number | null | Uint8Array;

/** Selects from a list given as one parameter: `WHERE id IN ${LIST}` with `list(ids)`. */
export const LIST = '(SELECT value FROM json_each(?))';
export const list = (values: Iterable<number | string>): string => JSON.stringify([...values]);

interface Hooks {
  emit: (event: EngineEvent) => void;
  /** Brings derived tables up to date, inside the transaction that made them stale. */
  beforeCommit: (library: Library) => void;
}

/** The open database: queries, transactions, and what is worked out from its contents. */
export class Library {
  readonly emit: Hooks['emit'];
  private readonly statements = new Map<string, StatementSyncInstance>();
  private readonly derived = new Map<unknown, unknown>();
  private seenVersion: number;
  private writing = false;

  constructor(
    readonly database: DatabaseSyncInstance,
    readonly directory: string,
    private readonly hooks: Hooks,
  ) {
    this.emit = hooks.emit;
    this.seenVersion = this.dataVersion();
  }

  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.statement(sql, false).run(...parameters);
    return { changes, id: Number(lastInsertRowid) };
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.statement(sql, false).all(...parameters) as Row[];
  }

  /** Rows as arrays, which is six times as fast as `all` for many rows. */
  tuples<Tuple extends unknown[]>(sql: string, ...parameters: Parameter[]): Tuple[] {
    return this.statement(sql, true).all(...parameters) as Tuple[];
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...parameters: Parameter[]): Value[] {
    return this.tuples<[Value]>(sql, ...parameters).map(([value]) => value);
  }

  /** Like `column`, for long lists of numbers: one string crosses from SQLite, not one row each. */
  ids(sql: string, ...parameters: Parameter[]): number[] {
    const gathered = `WITH found(id) AS (${sql}) SELECT json_group_array(id) FROM found`;
    return JSON.parse(this.column<string>(gathered, ...parameters)[0]!) as number[];
  }

  /** The JSON value of an expression for every row, likewise as one string. */
  gather<Value>(value: string, from: string, ...parameters: Parameter[]): Value[] {
    const [json] = this.column<string>(
      `SELECT json_group_array(${value}) FROM ${from}`,
      ...parameters,
    );
    return JSON.parse(json!) as Value[];
  }

  /** The number that a query such as `SELECT count(*)` gives, or 0. */
  number(sql: string, ...parameters: Parameter[]): number {
    return this.column<number | null>(sql, ...parameters)[0] ?? 0;
  }

  /**
   * Runs `work` as one transaction that is not on the undo stack; `undoable` is for the user's own
   * acts. Inside another transaction it just joins that one.
   */
  write<Result>(work: () => Result): Result {
    if (this.writing) return work();
    return this.transact(() => {
      this.run('UPDATE undo_steps SET overtaken = 1 WHERE NOT overtaken');
      return work();
    });
  }

  /** The transaction under `write` and the undo history. */
  transact<Result>(work: () => Result): Result {
    const result = this.underLock(() => {
      const outcome = work();
      this.hooks.beforeCommit(this);
      this.database.exec('COMMIT');
      return outcome;
    });
    this.announceChange();
    return result;
  }

  /** Runs `work` and takes it back, so that a preview shows exactly what the real thing would do. */
  rehearse<Result>(work: () => Result): Result {
    return this.underLock(work);
  }

  /** The result of `derive`, kept until the library changes. Callers must not alter it. */
  remember<Value>(derive: (library: Library) => Value): Value {
    if (this.writing) return derive(this);
    if (!this.derived.has(derive)) this.derived.set(derive, derive(this));
    return this.derived.get(derive) as Value;
  }

  /** Notices what another process has committed. */
  checkForOutsideChanges(): void {
    const version = this.dataVersion();
    if (version === this.seenVersion) return;
    this.seenVersion = version;
    this.announceChange();
  }

  close(): void {
    // The binding really closes only once its statements are collected, and a snapshot would hold up the log.
    if (this.database.isTransaction) this.database.exec('ROLLBACK');
    this.statements.clear();
    this.database.close();
  }

  /** Whatever `work` has not committed is rolled back. */
  private underLock<Result>(work: () => Result): Result {
    this.database.exec('BEGIN IMMEDIATE');
    this.writing = true;
    try {
      return work();
    } finally {
      this.writing = false;
      if (this.database.isTransaction) this.database.exec('ROLLBACK');
    }
  }

  private announceChange(): void {
    this.derived.clear();
    this.emit({ type: 'changed' });
  }

  private dataVersion(): number {
    return this.number('PRAGMA data_version');
  }

  private statement(sql: string, asArrays: boolean): StatementSyncInstance {
    const key = asArrays ? ` ${sql}` : sql;
    let statement = this.statements.get(key);
    if (!statement) {
      statement = this.database.prepare(sql);
      statement.setReturnArrays(asArrays);
      this.statements.set(key, statement);
    }
    return statement;
  }
}
