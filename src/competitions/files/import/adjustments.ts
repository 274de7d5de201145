import type { Competition } from '../../competition.ts';
import { tidyName } from '../../entrants/names.ts';
import { faultAt, type FileFault, type Read } from '../file-fault.ts';
import type { AdjustmentRow } from '../rows/row-reader.ts';

function keyOf({ entrant, reason }: Pick<AdjustmentRow, 'entrant' | 'reason'>): string {
  return `${entrant} ${tidyName(reason)}`;
}

/**
 * The adjustment rows that the competition does not have yet. Each row's `entrant` is an id. Adjustments cannot be
 * edited, so a row that differs from a stored one only in its points is refused: otherwise both would count.
 */
export function newAdjustments(
  competition: Competition,
  rows: readonly AdjustmentRow[],
): Read<AdjustmentRow[]> {
  const unclaimed = new Map<string, number[]>();
  for (const made of competition.adjustments)
    if (!unclaimed.get(keyOf(made))?.push(made.points)) unclaimed.set(keyOf(made), [made.points]);

  const fresh = rows.filter((row) => {
    const amounts = unclaimed.get(keyOf(row)) ?? [];
    const place = amounts.lastIndexOf(row.points);
    if (place >= 0) amounts.splice(place, 1);
    return place < 0;
  });
  const faults = fresh.flatMap((row): FileFault[] => {
    const was = unclaimed.get(keyOf(row))?.[0];
    if (was === undefined) return [];
    const cause = `An adjustment for this reason was ${was}, and cannot be changed. Keep that row, and add one for the difference.`;
    return [faultAt(row, cause)];
  });
  return faults.length > 0 ? { faults } : { value: fresh };
}
