import { strict } from 'chrono-node/en';
import { quoted, Unreadable } from '../file-fault.ts';
import type { DateOrder } from '../options.ts';
import { isWeekday, monthNamed, monthNumbered, withoutAccents } from './month-names.ts';
import { isUnknown } from './words.ts';

export interface Day {
  readonly year: number | null;
  readonly month: number;
  readonly day: number;
}

/** A cell read day first and month first. A reading that is not a valid date is undefined. */
export type Readings = Record<DateOrder, Day | undefined>;

/** In a leap year, so that 29 February is a date. No year is ever taken from it. */
const REFERENCE = new Date(2000, 2, 1, 12);

const NOTE = /[([][^()[\]]*[)\]]$/;
const TIME =
  /(?:t|\s)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:z|utc|gmt)?\s*(?:[+-]\d\d:?(?:\d\d)?)?/g;
const FILLER = /^(?:st|nd|rd|th|er|of|the|de|at|feira)$/;
const UNTIL = /^(?:to|and|bis|und|au|et|al|y|e|a)$/;
/** "mar" is Tuesday in three languages, when a whole date follows it. */
const TUESDAY = /^mart?\W+(?=\d+\W*(?:de )?[a-z]{3,}\W*(?:de )?\d+$|\d+([/.-])\d+\1\d+$)/;

/** Null for a date that is not known yet. */
export function readDate(cell: string): Readings | null {
  if (isUnknown(cell) || /^postponed$/i.test(cell)) return null;
  const [dmy, mdy] = cell.length > 100 ? [] : daysIn(cell);
  if (!dmy && !mdy) throw new Unreadable(`${quoted(cell)} is not a date. Write it as 2026-03-14.`);
  return { dmy, mdy };
}

/** Null if there is no such day in that year. */
export function isoDate({ month, day }: Day, year: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCDate() === day ? date.toISOString().slice(0, 10) : null;
}

/** The day that a cell names, or the first of a span, read day first and month first. */
function daysIn(cell: string): (Day | undefined)[] {
  const either = (text: string): (Day | undefined)[] => Array(2).fill(parsed(text));
  const text = inEnglish(cell);
  // A date cell that has lost its format shows the days since 30 December 1899.
  const serial = /^([2-6]\d{4})(?:[.,]\d+)?$/.exec(text)?.[1];
  if (serial) return either(new Date(Date.UTC(1899, 11, 30 + Number(serial))).toISOString().slice(0, 10));
  if (/[a-z]/.test(text)) return either(spaced(text));

  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? firstOfSpan(text).match(/\d+/g) ?? [];
  const [first = '', second = '', ...rest] = numbers;
  if (first.length === 4) return numbers.length > 2 ? either(numbers.slice(0, 3).join('/')) : [];
  if (first.length > 2 || second.length > 2) return [];
  // With the month spelled out, chrono reads each order as it is asked to, and never swaps an impossible one.
  const reading = (day: string, month: string): Day | undefined =>
    parsed([day, monthNumbered(Number(month)), ...rest].join(' '));
  const isMonthFirstSpan = /^\d+\/\d+-\d+\/\d+$/.test(text);
  const isDayFirstSpan = /^\d+\.?\s*-\s*\d+[/.]/.test(text);
  return [
    isMonthFirstSpan ? undefined : reading(first, second),
    isDayFirstSpan ? undefined : reading(second, first),
  ];
}

/** chrono's other languages read fewer forms than its English does, so the words are translated for it. */
function inEnglish(cell: string): string {
  return withoutAccents(cell)
    .replace(NOTE, '')
    .replace(TIME, ' ')
    .trim()
    .replace(TUESDAY, '')
    .replace(/[\p{Pd}−&+]/gu, '-')
    .replace(/[a-z]+/g, (word) => {
      if (UNTIL.test(word)) return '-';
      return monthNamed(word) ?? (FILLER.test(word) || isWeekday(word) ? ' ' : word);
    })
    .replace(/^[^a-z\d]+|[^a-z\d]+$/g, '');
}

/** Leaves single spaces between the parts of a date, and a dash only where it joins the ends of a span. */
function spaced(text: string): string {
  const isOneDay = /^(?:\d+\W*[a-z]+\W*\d+|[a-z]+-\d+-\d+|[a-z]+\/\d+\/\d+)$/.test(text);
  return (isOneDay ? text.replaceAll('-', ' ') : text.replace(/(?<=\d)\s*\/\s*(?=\d{1,2}\b)/, '-'))
    .replace(/[^a-z\d-]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/g, ' ')
    .replace(/ ?- ?(?=\d{4}$)/, ' ')
    .replace(/ ?- ?/g, ' - ');
}

/** chrono reads no span that is all in figures: 7-8/3/2026, 3/7-8/2026 or 7/3/2026 - 8/3/2026. */
function firstOfSpan(text: string): string {
  return text
    .replace(/^(\d+([/.-])\d+\2\d+)\s*-\s*\d+\2\d+\2\d+$/, '$1')
    .replace(/^(\d{1,2})\.?\s*-\s*\d{1,2}(?=[/.])/, '$1')
    .replace(/^(\d+\/\d+)-\d+(?=\/\d+$)/, '$1');
}

/** chrono finds dates inside prose, so a reading counts only if it accounts for the whole text. */
function parsed(text: string): Day | undefined {
  const [found] = strict.parse(text, REFERENCE);
  if (found?.text !== text || !found.start.isCertain('day')) return undefined;
  const { start, end } = found;
  const [month, day] = [Number(start.get('month')), Number(start.get('day'))];
  const dated = [start, end].find((each) => each?.isCertain('year'));
  if (!dated) return { year: null, month, day };
  const year = Number(dated.get('year')) - (month > Number(dated.get('month')) ? 1 : 0);
  return { year, month, day };
}
