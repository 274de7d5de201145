import { ratedResults, type RatedResult } from '../../competitions/ratings.ts';
import { clearCompetitionListings, readCompetitionIds } from '../../store/competitions.ts';
import type { Queries } from '../../store/database.ts';
import { readEvents } from '../../store/events.ts';
import { clearRatings, lockRatings, readRatedGameIds } from '../../store/ratings.ts';
import { gameStream } from '../games/stream.ts';
import type { Folded, StreamKind } from '../log.ts';
import { rate, ratedResultsOfGame } from '../ratings/ledger.ts';
import { relisting } from './listing.ts';
import { competitionStream } from './stream.ts';

/**
 * Makes the lists of competitions and every rating again from the events, within the transaction `db`.
 * Standings are never stored: they are worked out from the events whenever a competition changes.
 */
export async function rebuildCompetitions(
  db: Queries,
): Promise<{ competitions: number; ratedResults: number }> {
  const load = async <State extends Folded>(kind: StreamKind<State>, id: string): Promise<State> =>
    kind.fold(id, await readEvents(db, { id, firstEvent: kind.firstEvent, after: 0 }));

  await lockRatings(db);
  await clearRatings(db);
  await clearCompetitionListings(db);

  const found: RatedResult[][] = [];
  const ids = await readCompetitionIds(db);
  for (const id of ids) {
    const competition = await load(competitionStream, id);
    for (const write of relisting(undefined, competition)) await write(db);
    found.push(ratedResults(competition));
  }
  for (const id of await readRatedGameIds(db)) found.push(ratedResultsOfGame(await load(gameStream, id)));

  const results = found.flat();
  await rate(db, results);
  return { competitions: ids.length, ratedResults: results.length };
}
