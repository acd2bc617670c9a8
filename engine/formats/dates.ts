const FROM_1601_TO_1970 = 11_644_473_600_000;
const YEAR_2200 = 7_258_118_400_000;
const ISO_IN_UTC = /^\d{4}-\d\d-\d\dT[\d:.]{5,20}Z$/;
/** `Date.parse` also makes a date of "week 12", in 2001. */
const UNAMBIGUOUS =
  /^\d{4}[-/.]|^(?=.*(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)).*(?:\d{4}|\d\D+\d\d)/i;

const plausible = (milliseconds: number): number | null =>
  milliseconds >= 1000 && milliseconds < YEAR_2200 ? Math.floor(milliseconds) : null;

const numberOf = (value: unknown): number =>
  typeof value === 'string' || typeof value === 'number' ? Number(value) : NaN;

/** Seconds, milliseconds or microseconds since 1970, judged by size. */
export function fromUnix(value: unknown): number | null {
  const count = numberOf(value);
  return plausible(count < 1e11 ? count * 1000 : count < 1e14 ? count : count / 1000);
}

/** Chromium and Windows count from 1601. */
export const fromMicrosecondsSince1601 = (count: unknown): number | null =>
  plausible(numberOf(count) / 1000 - FROM_1601_TO_1970);

/** A Unix time, or a date that is written year first or with the month's name. */
export function fromDate(value: unknown): number | null {
  if (value instanceof Date) return plausible(value.getTime());
  if (typeof value === 'string' && ISO_IN_UTC.test(value)) return plausible(Date.parse(value));
  if (typeof value !== 'string' || !Number.isNaN(Number(value))) return fromUnix(value);
  const text = value.trim().replace(/(?<=[+-]\d\d)(?=\d\d$)/, ':');
  if (text.length > 60 || !UNAMBIGUOUS.test(text)) return null;
  // Without a zone, the same file would give other dates on another machine.
  const zoned = /(Z|UTC|GMT|[+-]\d\d:\d\d)( \(.*\))?$/i.test(text);
  return plausible(Date.parse(zoned ? text : `${text.replace(/(?<=\d)T(?=\d)/, ' ')} UTC`));
}

const DAY = 86_400_000;
const days = new Map<number, string>();
const TWO_DIGITS = Array.from({ length: 100 }, (_, count) => String(count).padStart(2, '0'));
const twoDigits = (count: number): string => TWO_DIGITS[Math.floor(count)]!;

/** As `toISOString`, which would be the slowest step in writing a bookmark. */
export function toIso(milliseconds: number): string {
  const day = Math.floor(milliseconds / DAY);
  let date = days.get(day);
  if (!date) days.set(day, (date = new Date(milliseconds).toISOString().slice(0, -13)));
  const time = (milliseconds - day * DAY) | 0;
  const fraction = time % 1000 === 0 ? '.000Z' : `.${String(1000 + (time % 1000)).slice(1)}Z`;
  return `${date}${twoDigits(time / 3_600_000)}:${twoDigits((time / 60_000) % 60)}:${twoDigits((time / 1000) % 60)}${fraction}`;
}
