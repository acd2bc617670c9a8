import { pipeline } from 'node:stream/promises';
import { parse, type CsvError } from 'csv-parse';
import type { Collector } from '../collector';
import { startOf, textChunksOf, withoutNoise } from '../contents';
import type { Reader } from '../input';
import { limits } from '../limits';
import { listOf } from '../loose';
import { guessedColumns, namedColumns, type Columns } from '../parsing/csv-columns';
import { DateColumn } from '../parsing/csv-dates';
import { below, READ_STATE, top, type Place } from '../place';

const DELIMITERS = [',', ';', '\t'];

/** The first line that some delimiter makes a header of, or else in which it sets an address apart. */
function tableIn(start: string): { delimiter: string; linesAbove: number } {
  const lines = start.replaceAll('"', '').split(/\r\n?|\n/, 80);
  for (const columnsOf of [namedColumns, guessedColumns]) {
    for (const [at, line] of lines.entries()) {
      const fits = (mark: string): unknown => line.includes(mark) && columnsOf(line.split(mark));
      const delimiter = DELIMITERS.findLast(fits);
      if (delimiter) return { delimiter, linesAbove: columnsOf === namedColumns ? at : 0 };
    }
  }
  return { delimiter: ',', linesAbove: 0 };
}

function firstFilled(row: string[], columns: number[]): string {
  for (const at of columns) {
    const text = row[at]?.trim();
    // A leading apostrophe keeps a spreadsheet from taking text for a formula.
    if (text) return /^'+[=+\-@]/.test(text) ? text.slice(1) : text;
  }
  return '';
}

function tagsOf(cell: string, { service }: Columns): unknown[] {
  if (!cell) return [];
  try {
    if (cell.startsWith('[')) return listOf(JSON.parse(cell));
  } catch {
    // It only starts like a list.
  }
  return cell.split(service === 'pocket' ? '|' : /[,;|]/);
}

class Table {
  readonly dates = new DateColumn();
  private readonly places = new Map<string, Place>();
  private columns: Columns | undefined;

  constructor(private readonly found: Collector) {}

  read(row: string[]): void {
    if (!this.columns) {
      this.columns = namedColumns(row);
      if (this.columns) return;
      this.columns = guessedColumns(row);
    }
    // A table that was copied from somewhere can end with a code fence.
    if (this.columns && row.some((cell) => /[^\s`]/.test(cell))) this.add(row, this.columns);
  }

  private add(row: string[], columns: Columns): void {
    const cell = (field: keyof Columns['of']): string => firstFilled(row, columns.of[field]);
    const [url, title, folder] = [cell('url'), cell('title'), cell('folder')];
    const isReadState = columns.service === 'instapaper' && READ_STATE.test(folder);
    const entry = this.found.add(isReadState ? top : this.placeOf(folder), {
      url,
      title: columns.service === 'pocket' && title === url ? '' : title,
      note: cell('note'),
      tags: tagsOf(cell('tags'), columns),
    });
    if (entry) this.dates.read(cell('added'), entry);
  }

  /** A path has slashes between its names, and a backslash before a slash in a name. */
  private placeOf(path: string): Place {
    let place = this.places.get(path);
    if (!place) {
      const names = path.match(/(?:\\[\\/]|[^/])+/g) ?? [];
      place = below(
        top,
        names.map((name) => name.replace(/\\([\\/])/g, '$1')),
      );
      this.places.set(path, place);
    }
    return place;
  }
}

export const read: Reader = async (input, found) => {
  const table = new Table(found);
  const start = withoutNoise(await startOf(input));
  const { delimiter, linesAbove } = tableIn(start);
  const parser = parse({
    delimiter,
    // The parser is slow on every row that is not as wide as its first.
    from_line: linesAbove + 1,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    max_record_size: limits.entryLength,
  });
  parser.on('skip', ({ code }: CsvError) => {
    if (code === 'CSV_QUOTE_NOT_CLOSED') found.cutOff(input.name);
    else found.skip('damaged');
  });
  await pipeline(textChunksOf(input), parser, async (rows: AsyncIterable<string[]>) => {
    // The rows that are ready are taken without a wait for each.
    for await (const first of rows) {
      for (let row: unknown = first; row; row = parser.read()) table.read(row as string[]);
    }
  });
  const ambiguous = table.dates.finish();
  if (ambiguous) {
    found.warn(
      `In ${input.name}, dates such as ${ambiguous} could have the day or the month first, so they were left out. Write them year first and import the file again.`,
    );
  }
  return undefined;
};
