import { fromDate } from '../dates';
import type { Entry } from '../entry';

const NUMERIC = /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b,?(.{0,30})$/;
const DAY = 86_400_000;
const SPREADSHEET_DAY_OF_1970 = 25_569;

/** Too small for a Unix time of the web's age. */
const SHORT_NUMBER = /^\d{1,8}(\.\d+)?$/;

/** A spreadsheet's count of days, a year, or a date without separators. */
function fromShortNumber(cell: string): number | null {
  const day = Number(cell) - SPREADSHEET_DAY_OF_1970;
  if (day > 0 && day < 75_000) return Math.round(day * DAY);
  const [, year, month = '01', date = '01'] = /^(\d{4})(?:(\d\d)(\d\d))?$/.exec(cell) ?? [];
  return year ? fromDate(`${year}-${month}-${date}`) : null;
}

/** Dates as spreadsheets write them. Whether 01/02 is in January is decided by the whole column. */
export class DateColumn {
  private dayFirst: boolean | undefined;
  private readonly undecided: { cell: string; entry: Entry }[] = [];

  /** Dates the entry now, or from `finish` if the order of day and month is not known yet. */
  read(cell: string, entry: Entry): void {
    const [, first, separator, second, year, time] = NUMERIC.exec(cell) ?? [];
    if (!year) {
      entry.added = SHORT_NUMBER.test(cell) ? fromShortNumber(cell) : fromDate(cell);
      return;
    }
    if (separator === '.' || Number(first) > 12) this.dayFirst ??= true;
    if (Number(second) > 12) this.dayFirst ??= false;
    if (this.dayFirst === undefined && Number(first) !== Number(second)) {
      this.undecided.push({ cell, entry });
      return;
    }
    const [day, month] = this.dayFirst ? [first, second] : [second, first];
    const century = year.length === 4 ? '' : Number(year) < 70 ? '20' : '19';
    entry.added = fromDate(`${century}${year}/${month!}/${day!} ${time!}`);
  }

  /** Returns a date that can be read both ways, if nothing in the column settled it. */
  finish(): string | undefined {
    if (this.dayFirst === undefined) return this.undecided[0]?.cell;
    for (const { cell, entry } of this.undecided) this.read(cell, entry);
    return undefined;
  }
}
