import { namesBothSides } from '../columns/sides.ts';
import type { Chosen } from '../options.ts';
import { MAX_COLUMNS, PREAMBLE_LINES, type SheetRow } from './sheet.ts';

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
