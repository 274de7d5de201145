import { readCutover } from '../../../store/competitions/ratings.ts';
import type { Queries } from '../../../store/database.ts';
import { readAllRatings, readAllSteps, type Row } from '../../../store/installation/audit.ts';
import type { Progress } from '../../progress.ts';
import { RatingTable } from '../../ratings/rating-table.ts';
import { compareRows, type Difference } from './differences.ts';

/**
 * Rates the stored results again, and returns how many there are. Which results are stored is checked with each
 * stream, so only the arithmetic needs every row at one moment.
 */
export async function auditRatings(
  db: Queries,
  found: (differences: readonly Difference[]) => void,
  progress: Progress,
): Promise<number> {
  const table = new RatingTable(await readCutover(db));
  let rated = 0;
  for await (const page of readAllSteps(db)) {
    for (const step of page)
      found(compareRows('rating_step', step.streamId, [{ ...step }], [table.rate(step)]));
    progress('Checking ratings', (rated += page.length));
  }
  const rows: Row[] = [];
  for await (const page of readAllRatings(db)) rows.push(...page);
  found(compareRows('rating', null, rows, table.rows()));
  return rated;
}
