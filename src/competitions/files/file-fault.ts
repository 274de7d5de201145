type Question = 'columns' | 'date-order';

/** One thing wrong with a results file. Rows count from 1, as an editor shows them. */
export interface FileFault {
  readonly row: number | null;
  /** The column's heading, as the file spells it. */
  readonly column: string | null;
  readonly cause: string;
  /** True when the file is past a limit, rather than malformed. */
  readonly tooLarge?: boolean;
  /** Set when an option would let the file be read as it is. */
  readonly question?: Question;
}

export type Read<Value> = { value: Value; faults?: undefined } | { faults: FileFault[] };

export function fileFault(
  cause: string,
  row: number | null = null,
  column: string | null = null,
): { faults: FileFault[] } {
  return { faults: [{ row, column, cause }] };
}

export function asking(question: Question, ...place: Parameters<typeof fileFault>): { faults: FileFault[] } {
  return { faults: fileFault(...place).faults.map((fault) => ({ ...fault, question })) };
}

export function pastLimit(cause: string): { faults: FileFault[] } {
  return { faults: [{ row: null, column: null, cause, tooLarge: true }] };
}

/** Thrown by the reader of one cell. The reader of rows knows where the cell is, and makes it a fault. */
export class Unreadable extends Error {}

/** A cell's text, short enough for a message. */
export function quoted(cell: string): string {
  return `"${cell.length > 60 ? `${cell.slice(0, 60).toWellFormed()}…` : cell}"`;
}
