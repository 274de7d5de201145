import { rateInOrder, SETTLED_DEVIATION, type Rating } from '../../../ratings/ratings.ts';
import type { Queries } from '../../../store/database.ts';
import {
  readAllRatings,
  readAllSteps,
  readReratingFrom,
  type Row,
} from '../../../store/installation/audit.ts';
import type { RatingRow } from '../../../store/competitions/ratings.ts';
import type { Progress } from '../../progress.ts';
import { resultsIn } from '../../ratings/rating-changes.ts';
import { compareRows, type Difference } from './differences.ts';

/**
 * Rates the stored results again, and returns how many there are. Which results are stored is checked with each
 * stream, so only the arithmetic needs every row at one moment. Ratings that a job has yet to reach are left out.
 */
export async function auditRatings(
  db: Queries,
  found: (differences: readonly Difference[]) => void,
  progress: Progress,
): Promise<number> {
  const ratings = new Map<string, RatingRow>();
  const unsettled = await readReratingFrom(db);
  let rated = 0;
  for await (const page of readAllSteps(db)) {
    const stored = new Map(page.flat().map((row) => [`${row.position} ${row.playerId}`, row]));
    for (const { result, player, score, ...step } of rateInOrder(resultsIn(page.flat()), ratings)) {
      const { position, stream } = result;
      const { rating, deviation, volatility } = step;
      const row = stored.get(`${position} ${player}`);
      const wanted = { position, playerId: player, rating, deviation, volatility };
      // A missing step is named with its stream.
      if (row && (unsettled === null || position < unsettled))
        found(compareRows('rating_step', stream, [{ ...row }], [wanted]));
      ratings.set(player, afterStep(ratings.get(player), player, { rating, deviation, volatility }, score));
    }
    progress('Checking ratings', (rated += page.length));
  }
  if (unsettled !== null) return rated;
  const rows: Row[] = [];
  for await (const page of readAllRatings(db)) rows.push(...page);
  found(compareRows('rating', null, rows, [...ratings.values()]));
  return rated;
}

function afterStep(before: RatingRow | undefined, playerId: string, now: Rating, score: number): RatingRow {
  const { won = 0, drawn = 0, lost = 0 } = before ?? {};
  return {
    playerId,
    ...now,
    provisional: now.deviation > SETTLED_DEVIATION,
    won: won + Number(score === 1),
    drawn: drawn + Number(score === 0.5),
    lost: lost + Number(score === 0),
  };
}
