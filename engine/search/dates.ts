import type { QueryProblem } from '../../shared/commands/views';
import type { TypedDate } from './worded-dates';

const YEAR_FIRST = /^(\d{4})(?:(\d\d)(\d\d)|[-/.](\d\d?)(?:[-/.](\d\d?))?)?[-/.]?(?=\s|$)/;
const BEGUN_IN_DIGITS =
  /^(?:\d{0,3}|\d{5,7}|\d{4}[-/.](?:\d\d?[-/.])?0|(?:\d\d?[-/.]){1,2}\d{0,3})$/;
const DATE_WORDS = `january february march april may june july august september october november
  december monday tuesday wednesday thursday friday saturday sunday today yesterday this last past
  days weeks months years ago st nd rd th of`.split(/\s+/);

function yearFirst(text: string): TypedDate | undefined {
  const [written, ...numbers] = YEAR_FIRST.exec(text) ?? [];
  if (!written) return undefined;
  const [year = 0, month = 1, day = 1] = numbers.filter(Boolean).map(Number);
  const date = new Date(year, month - 1, day);
  const exists = date.getFullYear() === year && date.getMonth() === month - 1;
  return exists ? { time: date.getTime(), length: written.length } : undefined;
}

/** Whether a few more keys could make a date of it. */
function isBegun(text: string): boolean {
  if (!/[a-z ]/i.test(text)) return BEGUN_IN_DIGITS.test(text);
  const parts = text.toLowerCase().match(/\d+|[^\d\s,./-]+/g) ?? [];
  const fits = (part: string, at: number): boolean =>
    (at === 0 ? /^\d{1,4}$/ : /^\d{1,3}$/).test(part) ||
    DATE_WORDS.some((word) => word.startsWith(part));
  return parts.length <= 4 && parts.every(fits);
}

const inWords = ({ time }: TypedDate): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });

function complaint(filter: string, written: string, [one, other]: TypedDate[]): string {
  if (one && other)
    return `“${written}” could be ${inWords(one)} or ${inWords(other)}. Write the year first, or name the month.`;
  const cause = written ? `“${written}” is not a date` : `${filter}: needs a date`;
  return `${cause}. Try ${filter}:2024, ${filter}:2024-06-30, ${filter}:June or ${filter}:yesterday.`;
}

async function readingsOf(text: string, isQuoted: boolean): Promise<TypedDate[]> {
  const fits = ({ length }: TypedDate): boolean => !isQuoted || length === text.length;
  const plain = yearFirst(text);
  if (plain && fits(plain)) return [plain];
  // The parser is slow to load, and would read 2024-13-01 with its day and month swapped.
  const hasLetters = (isQuoted ? /[a-z]/i : /^\S*[a-z]/i).test(text);
  if (!hasLetters && !/^\d\d?\D/.test(text)) return [];
  return (await import('./worded-dates')).wordedReadingsOf(text).filter(fits);
}

/**
 * A filter's date, or why there is none. It is all of a quoted text, and otherwise as much of the
 * text's start as `length` says.
 */
export async function readDate(
  filter: string,
  text: string,
  isQuoted: boolean,
): Promise<TypedDate | { problem: QueryProblem; length: number }> {
  const readings = await readingsOf(text, isQuoted);
  if (readings.length === 1) return readings[0]!;
  const written = isQuoted ? text : /^\S*(?: +\d\S*)*/.exec(text)![0];
  // It may be typed at the end of the query, or before other words.
  const begun = [text, written].find(isBegun);
  return {
    problem: { message: complaint(filter, written, readings), isUnfinished: begun !== undefined },
    length: (begun ?? written).length,
  };
}
