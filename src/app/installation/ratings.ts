import type { Competition } from '../../competitions/competition.ts';
import { ratedResults } from '../../competitions/matches/rated-results.ts';
import type { Game } from '../../engine/game/game.ts';
import { type RatedResult } from '../../ratings/ratings.ts';
import type { Queries } from '../../store/database.ts';
import { readEvents } from '../../store/log/events.ts';
import {
  addToTally,
  readTally,
  readUntallied,
  startTally,
  type Tallied,
} from '../../store/installation/derived.ts';
import {
  clearRatings,
  lockRatings,
  readRatingWindow,
  storeRatingChange,
} from '../../store/competitions/ratings.ts';
import type { Progress } from '../progress.ts';
import { ratedResultsOfGame } from '../ratings/rerating.ts';
import { playersOf, ratingChange } from '../ratings/rating-changes.ts';
import { foldStream, isGame } from './soundness.ts';

export function ratedResultsOf(state: Game | Competition): RatedResult[] {
  return isGame(state) ? ratedResultsOfGame(state) : [...ratedResults(state)];
}

/**
 * Recomputes every rating in one transaction, and returns the number of results. The listings must be up to date
 * already. Most of the reading is done before the lock is taken. A result that comes later is rated by its own
 * job.
 */
export async function rerate(db: Queries, progress: Progress): Promise<number> {
  await startTally(db);
  await tally(db, progress);
  await lockRatings(db);
  await tally(db, () => undefined);
  await clearRatings(db);
  let rated = 0;
  for await (const results of readTally<RatedResult>(db)) {
    const window = await readRatingWindow(db, results[0]?.position ?? '', 0, playersOf(results));
    await storeRatingChange(db, ratingChange(window, results));
    progress('Rating results', (rated += results.length));
  }
  return rated;
}

async function tally(db: Queries, progress: Progress): Promise<void> {
  let done = 0;
  for await (const page of readUntallied(db)) {
    const streams: Tallied<RatedResult>[] = [];
    for (const { id, firstEvent } of page) {
      const state = foldStream({ id, events: await readEvents(db, { id, firstEvent, after: 0 }) });
      streams.push({ id, hash: state.head.hash, results: ratedResultsOf(state) });
    }
    await addToTally(db, streams);
    progress('Reading rated games and competitions', (done += page.length));
  }
}
