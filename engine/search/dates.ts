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

/**
 * The date that `text` starts with, or why there is none. `isWhole` says that the date must take up
 * all of it.
 */
export async function readDate(
  filter: string,
  text: string,
  isWhole: boolean,
): Promise<TypedDate | { problem: QueryProblem; length: number }> {
  const fits = (date?: TypedDate): date is TypedDate =>
    date !== undefined && (!isWhole || date.length === text.trimEnd().length);
  const plain = yearFirst(text);
  if (fits(plain)) return plain;
  // The parser is slow to load, and would read 2024-13-01 with its day and month swapped.
  const isInWords = isWhole ? /[a-z]|^\d\d?\D/i.test(text) : /^(?:\S*[a-z]|\d\d?\D)/i.test(text);
  const [date, other] = isInWords
    ? (await import('./worded-dates')).readingsOf(text).filter(fits)
    : [];
  if (date && !other) return date;

  const [shown = ''] = isWhole ? [text] : (/^\S*(?: +\d\S*)*/.exec(text) ?? []);
  const message =
    date && other
      ? `“${shown}” could be ${inWords(date)} or ${inWords(other)}. Write the year first, or name the month.`
      : `${shown ? `“${shown}” is not a date` : `${filter}: needs a date`}. Try ${filter}:2024, ${filter}:2024-06-30, ${filter}:June or ${filter}:yesterday.`;
  // It may be typed at the end of the query, or before other words.
  const begun = [text, shown].find(isBegun);
  return {
    problem: { message, isUnfinished: begun !== undefined },
    length: (begun ?? shown).length,
  };
}

const inWords = ({ time }: TypedDate): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });
