import type { ImportOptions } from './options.ts';

export const TOPICS = [
  'columns',
  'date-order',
  'header',
  'sheet',
  'result',
  'thousands',
  'mirrored',
  'counters',
  'former-names',
  'doubles',
] as const;

/** How many of the rows that raise a question are shown as each answer would read them. */
export const ROWS_SHOWN = 5;

/** Rows count from 1, as an editor shows them. `sheet` is set only when several sheets are read. */
export interface RowAddress {
  readonly row: number;
  readonly sheet?: string | undefined;
}

/** One thing wrong with a results file. */
export interface FileFault {
  readonly row: number | null;
  readonly sheet?: string | undefined;
  /** The column's heading as the file spells it, or its position if the heading does not tell it from the rest. */
  readonly column: string | null;
  readonly cause: string;
  /** True when the file is past a limit, rather than malformed. */
  readonly tooLarge?: boolean;
}

export interface Answer {
  readonly label: string;
  /** What to add to the options that were given. */
  readonly options: ImportOptions;
  /** The first rows concerned, in words, as this answer would have them. */
  readonly readings?: readonly (RowAddress & { readonly text: string })[];
}

/** What must be settled when a file has more than one reading. */
export interface Question {
  readonly topic: (typeof TOPICS)[number];
  readonly answers: readonly Answer[];
}

/** With a question, the faults are the rows that raise it. */
export interface Failure {
  readonly faults: FileFault[];
  readonly question?: Question | undefined;
}

export type Read<Value> = { value: Value; faults?: undefined } | Failure;

export function fileFault(cause: string, row: number | null = null, column: string | null = null): Failure {
  return { faults: [{ row, column, cause }] };
}

export function faultAt({ row, sheet }: RowAddress, cause: string, column: string | null = null): FileFault {
  return { row, sheet, column, cause };
}

export function readingsOf<Row extends RowAddress>(
  rows: readonly Row[],
  textOf: (row: Row) => string,
): Answer['readings'] {
  return rows.slice(0, ROWS_SHOWN).map((each) => ({ row: each.row, sheet: each.sheet, text: textOf(each) }));
}

export function pastLimit(cause: string): Failure {
  return { faults: [{ row: null, column: null, cause, tooLarge: true }] };
}

/** Thrown by the reader of a cell or a row, with a question if an option would let it be read as it is. */
export class Unreadable extends Error {
  /** Set by whoever knows which column was being read. */
  column: string | undefined;

  constructor(
    cause: string,
    readonly question?: Question,
  ) {
    super(cause);
  }

  in(column: string | undefined): this {
    this.column ??= column;
    return this;
  }
}

/** A cell's text, short enough for a message. */
export function quoted(cell: string): string {
  return `"${cell.length > 60 ? `${cell.slice(0, 60).toWellFormed()}…` : cell}"`;
}
