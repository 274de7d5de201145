import { quoted, Unreadable } from './file-fault.ts';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A cell as an ISO date, read day first and month first. A reading that is not a valid date is null. */
export type Readings = Record<DateOrder, string | null>;

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'];

function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function namesOf(part: 'month' | 'weekday', dates: readonly number[]): string[][] {
  const formats = LANGUAGES.map(
    (language) => new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' }),
  );
  return dates.map((date) => formats.map((format) => plain(format.format(date))));
}

const upTo = (count: number): number[] => [...Array(count).keys()];
const MONTHS = namesOf(
  'month',
  upTo(12).map((month) => Date.UTC(2001, month)),
);
const WEEKDAYS = namesOf(
  'weekday',
  upTo(7).map((day) => Date.UTC(2001, 0, day + 1)),
).flat();
const FILLERS = new Set(['st', 'nd', 'rd', 'th', 'er', 'of', 'the', 'de', 'at', 'feira']);

const NOTE = /[([][^()[\]]*[)\]]$/;
const TIME =
  /(?:t|\s)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:z|utc|gmt)?\s*(?:[+-]\d\d:?(?:\d\d)?)?/;

/** The month, from 1, that a word or its abbreviation names. */
export function monthNamed(word: string): number | undefined {
  const start = plain(word);
  const months = MONTHS.flatMap((names, index) =>
    names.some((name) => name.startsWith(start)) ? [index + 1] : [],
  );
  return start.length >= 3 && months.length === 1 ? months[0] : undefined;
}

export function readDate(cell: string): Readings {
  const readings =
    cell.length > 100 ? undefined : readingsOf(plain(cell).replace(NOTE, '').replace(TIME, ' ').trim());
  if (readings && (readings.dmy ?? readings.mdy)) return readings;
  throw new Unreadable(
    `${quoted(cell)} is not a date with a day, a month and a year. Write it as 2026-03-14.`,
  );
}

function readingsOf(text: string): Readings | undefined {
  const either = (date: string | null): Readings => ({ dmy: date, mdy: date });
  // A date cell that has lost its format shows the days since 30 December 1899.
  const serial = /^([2-6]\d{4})(?:[.,]\d+)?$/.exec(text)?.[1];
  if (serial) return either(new Date(Date.UTC(1899, 11, 30 + Number(serial))).toISOString().slice(0, 10));

  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const words = (text.match(/[a-z]+/g) ?? []).filter((word) => !FILLERS.has(word));
  const isWeekday = (word: string): boolean =>
    word.length > 1 && WEEKDAYS.some((name) => name.startsWith(word));
  if (!words.every((word) => monthNamed(word) ?? isWeekday(word))) return undefined;

  const [first = '', second = '', third = ''] = numbers;
  const month = words.map(monthNamed).findLast((each) => each !== undefined);
  if (month && numbers.length === 2)
    return either(first.length === 4 ? isoDate(first, month, second) : isoDate(second, month, first));
  if (numbers.length !== 3) return undefined;
  if (first.length === 4) return either(isoDate(first, Number(second), third));
  return { dmy: isoDate(third, Number(second), first), mdy: isoDate(third, Number(first), second) };
}

function isoDate(year: string, month: number, day: string): string | null {
  if (!/^(?:[12]\d)?\d\d$/.test(year) || month > 12 || day.length > 2) return null;
  // Two digits are read as POSIX reads them: 69 is 1969, and 68 is 2068.
  const century = year.length === 4 ? 0 : Number(year) < 69 ? 2000 : 1900;
  const date = new Date(Date.UTC(century + Number(year), month - 1, Number(day)));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : null;
}
