/** One thing wrong with a results file. Rows count from 1, as an editor shows them. */
export interface FileFault {
  readonly row: number | null;
  /** The column's heading, as the file spells it. */
  readonly column: string | null;
  readonly cause: string;
  /** True when the file is past a limit, rather than malformed. */
  readonly tooLarge?: boolean;
}

export type Read<Value> = { value: Value; faults?: undefined } | { faults: FileFault[] };

export function fileFault(
  cause: string,
  row: number | null = null,
  column: string | null = null,
): { faults: FileFault[] } {
  return { faults: [{ row, column, cause }] };
}

/** Thrown by the reader of one cell. The reader of rows knows where the cell is, and makes it a fault. */
export class Unreadable extends Error {}

/** A cell's text, short enough for a message. */
export function quoted(cell: string): string {
  return `"${cell.length > 60 ? `${cell.slice(0, 60).toWellFormed()}…` : cell}"`;
}
