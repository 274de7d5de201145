import type { Competition } from '../../competition.ts';
import { tidyName } from '../../entrants/names.ts';
import { ERASED_REASON, reasonOf, type Texts } from '../../entrants/texts.ts';
import { faultAt, type FileFault, type Read } from '../file-fault.ts';
import type { AdjustmentRow } from '../rows/row-reader.ts';

function keyOf({ entrant, reason }: Pick<AdjustmentRow, 'entrant' | 'reason'>): string {
  return `${entrant} ${tidyName(reason)}`;
}

/**
 * The adjustment rows that the competition does not have yet. Each row's `entrant` is an id. Adjustments cannot be
 * edited, so a row that differs from a stored one only in its points is refused: otherwise both would count. One
 * whose reason is erased is recognised by its entrant and its points alone.
 */
export function newAdjustments(
  competition: Competition,
  texts: Texts,
  rows: readonly AdjustmentRow[],
): Read<AdjustmentRow[]> {
  const unclaimed = new Map<string, number[]>();
  for (const made of competition.adjustments) {
    const key = keyOf({ entrant: made.entrant, reason: reasonOf(made, texts) });
    if (!unclaimed.get(key)?.push(made.points)) unclaimed.set(key, [made.points]);
  }

  function claim({ entrant, points }: AdjustmentRow, reason: string): boolean {
    const amounts = unclaimed.get(keyOf({ entrant, reason })) ?? [];
    const place = amounts.lastIndexOf(points);
    if (place >= 0) amounts.splice(place, 1);
    return place >= 0;
  }
  const fresh = rows.filter((row) => !claim(row, row.reason)).filter((row) => !claim(row, ERASED_REASON));
  const faults = fresh.flatMap((row): FileFault[] => {
    const was = unclaimed.get(keyOf(row))?.[0];
    if (was === undefined) return [];
    const cause = `An adjustment for this reason was ${was}, and cannot be changed. Keep that row, and add one for the difference.`;
    return [faultAt(row, cause)];
  });
  return faults.length > 0 ? { faults } : { value: fresh };
}
