import { casual, GB, type Chrono, type ParsedResult } from 'chrono-node/en';

export interface TypedDate {
  /** The start of the year, month or day, in local time. */
  time: number;
  /** How much of the text it takes up. */
  length: number;
}

/** Forms that the parser would not take for a date in running text, and what makes them one. */
const SHORTHANDS: [form: RegExp, inFull: string][] = [
  [/^(?:jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)\b/i, '1 $&'],
  [/^\d+ ?(?:[dwy]|(?:day|week|month|year)s?)\b/i, '$& ago'],
];
/** Those who write a date with dots put the day first. */
const DOTTED = /^\d\d?\.\d\d?\./;

/** Nothing was added in the future, so a date without a year is the latest such date. */
function startOf({ start }: ParsedResult): number {
  const date = start.date();
  if (start.isCertain('hour')) return date.getTime();
  date.setHours(0, 0, 0, 0);
  if (!start.isCertain('day') && !start.isCertain('weekday'))
    date.setMonth(start.isCertain('month') ? date.getMonth() : 0, 1);
  if (date.getTime() > Date.now() && !start.isCertain('year')) {
    if (start.isCertain('month')) date.setFullYear(date.getFullYear() - 1);
    else date.setDate(date.getDate() - 7);
  }
  return date.getTime();
}

function readWith(parser: Chrono, text: string): TypedDate | undefined {
  const read = (written: string): ParsedResult | undefined =>
    parser.parse(written).find(({ index, end }) => index === 0 && !end);
  let found = read(text);
  let length = found?.text.length ?? 0;
  for (const [form, inFull] of SHORTHANDS) {
    const [short] = form.exec(text) ?? [];
    if (short && !found) [found, length] = [read(short.replace(form, inFull)), short.length];
  }
  // What is left of "June 31" or "6/7/8/9" shows that only a part was understood.
  const rest = found?.start.isCertain('year') ? /^[.,]?(?:\s|$)/ : /^[.,]?(?:\s+[^\d\s]|\s*$)/;
  return found && rest.test(text.slice(length)) ? { time: startOf(found), length } : undefined;
}

/** The dates that the start of a text can mean: two, when its day and month could be swapped. */
export function wordedReadingsOf(text: string): TypedDate[] {
  const parsers = DOTTED.test(text) ? [GB] : [GB, casual];
  const [first, second] = parsers.flatMap((parser) => readWith(parser, text) ?? []);
  if (!first) return [];
  return second && second.time !== first.time && /^\d\d?[-/]\d/.test(text)
    ? [first, second]
    : [first];
}
