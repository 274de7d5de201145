import { namesBothSides } from '../columns/sides.ts';
import type { Chosen } from '../options.ts';

export const MAX_BYTES = 5 * 1024 * 1024;

/** How far down and across the header is looked for. */
export const PREAMBLE_LINES = 200;
export const MAX_COLUMNS = 1000;

export interface SheetRow {
  readonly row: number;
  readonly cells: readonly string[];
}

/** The rows of a table from its first on, without the blank ones. */
export interface Sheet {
  /** Only a workbook's sheets have names. */
  readonly name?: string;
  /** The cells were parted by commas, so its writer's decimal sign is a point. */
  readonly commaSeparated: boolean;
  readonly rows: readonly SheetRow[];
  /** The first cell that holds a formula which was never worked out. */
  readonly unworked?: { readonly row: number; readonly address: string } | undefined;
}

export function isFilled({ cells }: SheetRow): boolean {
  return cells.some((cell) => cell !== '');
}

/**
 * Where the table starts, below any title: at the first line that names both sides, or else at the first that is
 * about as wide as any.
 */
export function startAmong<Line extends SheetRow>(lines: readonly Line[], chosen: Chosen): Line | undefined {
  const near = lines.filter(({ row }) => row <= PREAMBLE_LINES);
  const named = near.find(({ cells }) => namesBothSides(cells.slice(0, MAX_COLUMNS), chosen));
  if (named) return named;
  // A title that is merged across the table is the same text in every cell.
  const widths = near.map(({ cells }) => (new Set(cells).size > 1 ? cells.filter(Boolean).length : 0));
  const widest = Math.max(...widths);
  return near[widths.findIndex((width) => width > 1 && width >= widest / 2)];
}
