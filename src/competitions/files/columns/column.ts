import { isPair, roughNumber } from '../cells/scores.ts';
import { isUnknown } from '../cells/words.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import { keysOf, meaningsOf, squeezed, type Meaning } from './headings.ts';

/** Enough different values to tell what a column holds. */
const MOST_SAMPLED = 200;

export interface Column {
  /** From 0. */
  readonly place: number;
  readonly heading: string;
  readonly key: string;
  /** How an organiser names it: by its heading, or as `#3` if that is blank or repeated. */
  readonly ref: string;
  readonly meaning: Meaning | undefined;
  /** Its first different values, without blanks. */
  readonly values: readonly string[];
}

export function columnsIn(headings: readonly string[], body: readonly SheetRow[]): Column[] {
  const keys = keysOf(headings);
  const meanings = meaningsOf(keys);
  const samples = headings.map(() => new Set<string>());
  for (const { cells } of body)
    for (const [place, cell] of cells.entries()) {
      const sample = samples[place];
      if (sample && sample.size < MOST_SAMPLED && cell !== '' && !isUnknown(cell)) sample.add(cell);
    }
  return headings.map((heading, place) => {
    const isUnique = heading !== '' && headings.indexOf(heading) === headings.lastIndexOf(heading);
    return {
      place,
      heading,
      key: keys[place] ?? '',
      ref: isUnique && !/^#\d+$/.test(heading) ? heading : `#${place + 1}`,
      meaning: meanings[place],
      values: [...(samples[place] ?? [])],
    };
  });
}

export function isPosition(wanted: string): boolean {
  return /^#?[1-9]\d{0,3}$/.test(wanted);
}

/** The place of the column that an organiser has named, or -1. A bare number is a heading first, and else a position. */
export function placeOf(headings: readonly string[], wanted: string): number {
  const position = isPosition(wanted) ? Number(wanted.replace('#', '')) : undefined;
  const exact = position && wanted.startsWith('#') ? -1 : headings.indexOf(wanted);
  if (exact >= 0) return exact;
  if (position) return position <= headings.length ? position - 1 : -1;
  const key = squeezed(wanted);
  return key === '' ? -1 : headings.findIndex((heading) => squeezed(heading) === key);
}

/** A few odd cells, such as a word among scores, do not change what a column holds. */
export function holds({ values }: Column, test: (cell: string) => boolean): boolean {
  return values.length > 0 && values.filter(test).length * 2 > values.length;
}

export function isNumber(cell: string): boolean {
  return roughNumber(cell) !== undefined;
}

export function holdsNumbers(column: Column): boolean {
  return holds(column, isNumber);
}

/** Times of day, dates and seasons are pairs of numbers too. */
export function isScoreLike(cell: string): boolean {
  return isPair(cell) && !/^\D*\d{1,2}:\d\d|\d{4}|\d+[-/.]\d+[-/.]\d\d/.test(cell.slice(0, 100));
}

export function cellIn({ cells }: SheetRow, column: Column | undefined): string {
  return (column && cells[column.place]) ?? '';
}
