import { lastIdOf } from '../library/ids';
import type { Library } from '../library/library';

interface Table {
  name: string;
  columns: string[];
  key: string[];
}

/** Every table is recorded but the history itself, the settings, and those derived for search. */
function recordedTables(library: Library): Table[] {
  return library
    .tuples<[string, string, string]>(
      `SELECT t.name, group_concat(c.name), group_concat(c.name) FILTER (WHERE c.pk)
       FROM pragma_table_list t, pragma_table_info(t.name) c
       WHERE t.schema = 'main' AND t.type = 'table' AND t.name != 'settings'
         AND t.name NOT GLOB 'sqlite_*' AND t.name NOT GLOB 'undo_*' AND t.name NOT GLOB 'search_*'
       GROUP BY t.name`,
    )
    .map(([name, columns, key]) => ({ name, columns: columns.split(','), key: key.split(',') }));
}

/** Triggers that log, for each changed row, the statement that changes it back. */
function triggersFor({ name, columns, key }: Table): string {
  const trigger = (event: string, condition: string, statement: string): string => `
    CREATE TEMP TRIGGER undo_${event}_${name} AFTER ${event} ON main.${name}
    BEGIN INSERT INTO undo_statements (step_id, statement)
      SELECT step_id, ${statement} FROM undo_recording WHERE ${condition}; END;`;
  const thisRow = key.map((column) => `'"${column}"=' || quote(new."${column}")`);
  const where = `' WHERE ' || ${thisRow.join(` || ' AND ' || `)}`;
  const differs = (column: string): string =>
    `old."${column}" IS NOT new."${column}" COLLATE BINARY`;
  // Only changed columns go back, so that what the fetcher wrote to the others since is kept.
  const assignments = columns.map(
    (column) => `iif(${differs(column)}, '"${column}"=' || quote(old."${column}"), NULL)`,
  );
  const values = columns.map((column) => `quote(old."${column}")`);
  // New bookmarks and their dependants go in one statement, which keeps an import's log short.
  const owner = name === 'bookmarks' ? 'id' : columns.find((column) => column === 'bookmark_id');
  const insertIsLogged = owner ? `new.${owner} <= last_old_id OR new.${owner} IS NULL` : 'TRUE';
  return [
    trigger('insert', insertIsLogged, `'DELETE FROM ${name}' || ${where}`),
    trigger(
      'update',
      columns.map(differs).join(' OR '),
      `'UPDATE OR IGNORE ${name} SET ' || concat_ws(',', ${assignments.join()}) || ${where}`,
    ),
    trigger(
      'delete',
      'TRUE',
      `'INSERT OR IGNORE INTO ${name} ("${columns.join('","')}") VALUES (' || concat_ws(',', ${values.join()}) || ')'`,
    ),
  ].join('');
}

/** They stay for later acts, since making them takes longer than most acts do. */
function installTriggers(library: Library): void {
  if (library.number("SELECT 1 FROM temp.sqlite_schema WHERE name = 'undo_recording'")) return;
  // The triggers log only while this table has its one row.
  library.database.exec('CREATE TEMP TABLE undo_recording (step_id, last_old_id)');
  library.database.exec(recordedTables(library).map(triggersFor).join(''));
}

/** Runs `work` inside a transaction and stores its inverse as a step, unless it changed nothing. */
export function recordInverse<Result>(
  library: Library,
  { isRedo }: { isRedo: boolean },
  work: () => Result,
): { result: Result; stepId: number | null } {
  const stepId = library.run("INSERT INTO undo_steps (label, is_redo) VALUES ('', ?)", +isRedo).id;
  // Holds the place that is replayed last, for the removal of new bookmarks.
  const closingId = library.run("INSERT INTO undo_statements VALUES (NULL, ?, '')", stepId).id;
  const lastOldId = lastIdOf(library, 'bookmarks');
  installTriggers(library);
  library.run('INSERT INTO undo_recording VALUES (?, ?)', stepId, lastOldId);

  const result = work();

  // When `work` throws, the rollback ends the recording.
  library.run('DELETE FROM undo_recording');
  const lastNewId = lastIdOf(library, 'bookmarks');
  if (lastNewId > lastOldId) {
    // A bookmark stays when a watched source has brought it as well in the meantime.
    const removal = `DELETE FROM bookmarks WHERE id > ${lastOldId} AND id <= ${lastNewId}
      AND id NOT IN (SELECT bookmark_id FROM entries WHERE id > ${lastIdOf(library, 'entries')})`;
    library.run('UPDATE undo_statements SET statement = ? WHERE id = ?', removal, closingId);
  } else if (library.number('SELECT max(id) FROM undo_statements') === closingId) {
    library.run('DELETE FROM undo_steps WHERE id = ?', stepId);
    return { result, stepId: null };
  }
  return { result, stepId };
}
