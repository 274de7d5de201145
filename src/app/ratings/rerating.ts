import {
  addSteps,
  readCutover,
  readLatestRatings,
  replaceRatings,
  STEPS_A_STATEMENT,
  takeResultsFrom,
  type ResultRow,
} from '../../store/competitions/ratings.ts';
import type { Queries } from '../../store/database.ts';
import { RatingTable } from './rating-table.ts';

/**
 * Makes one stream's results from the position `from` on equal `own`, and works out every rating from there to the
 * end. The caller holds the lock on ratings.
 */
export async function rerateFrom(
  db: Queries,
  from: string,
  streamId: string,
  own: readonly ResultRow[],
): Promise<void> {
  const undone = await takeResultsFrom(db, from);
  const results = [...undone.filter((result) => result.streamId !== streamId), ...own];
  results.sort((a, b) => (a.position < b.position ? -1 : 1));
  await rateNext(db, results, undone);
}

/**
 * Rates results that are in order, and come after every stored step. `undone` are those whose steps have just been
 * deleted, which their players' records still count.
 */
export async function rateNext(
  db: Queries,
  results: readonly ResultRow[],
  undone: readonly ResultRow[] = [],
): Promise<void> {
  const players = new Set<string>();
  for (const { playerId, opponentId } of [...results, ...undone]) players.add(playerId).add(opponentId);
  const table = new RatingTable(await readCutover(db), await readLatestRatings(db, [...players]));
  for (const result of undone) table.discount(result);
  for (let start = 0; start < results.length; start += STEPS_A_STATEMENT) {
    const steps = results.slice(start, start + STEPS_A_STATEMENT).map((result) => table.rate(result));
    await addSteps(db, steps);
  }
  await replaceRatings(db, [...players], table.rows());
}
