import type { Queries } from '../../store/database.ts';
import { readEvents } from '../../store/log/events.ts';
import {
  addToTally,
  readTally,
  readUntallied,
  startTally,
  type Tallied,
} from '../../store/installation/derived.ts';
import { clearRatings, lockRatings, type ResultRow } from '../../store/competitions/ratings.ts';
import type { Progress } from '../progress.ts';
import { rateNext } from '../ratings/rerating.ts';
import { resultsOf } from '../ratings/results.ts';
import { foldStream } from './soundness.ts';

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
  for await (const results of readTally<ResultRow>(db)) {
    await rateNext(db, results);
    progress('Rating results', (rated += results.length));
  }
  return rated;
}

async function tally(db: Queries, progress: Progress): Promise<void> {
  let done = 0;
  for await (const page of readUntallied(db)) {
    const streams: Tallied<ResultRow>[] = [];
    for (const { id, firstEvent } of page) {
      const state = foldStream({ id, events: await readEvents(db, { id, firstEvent, after: 0 }) });
      streams.push({ id, hash: state.head.hash, results: resultsOf(state) });
    }
    await addToTally(db, streams);
    progress('Reading rated games and competitions', (done += page.length));
  }
}
