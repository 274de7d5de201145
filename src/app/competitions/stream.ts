import type { Competition } from '../../competitions/competition.ts';
import { advance, asCompetitionEvent, fold } from '../../competitions/evolve.ts';
import { firstChangedResult } from '../../competitions/matches/rated-results.ts';
import { MAX_SIZE, sizeOf } from '../../competitions/size.ts';
import type { LoggedEvent } from '../../engine/game/events.ts';
import { memoize } from '../../memoize.ts';
import type { NewJob } from '../../store/jobs.ts';
import { NOTICES_A_STATEMENT } from '../../store/notices/notices.ts';
import { withTopics } from '../notices/commit.ts';
import { competitionNotices } from '../notices/from-competitions.ts';
import { ratingJob } from '../ratings/job.ts';
import type { Aftermath, StreamKind } from '../streams/event-store.ts';
import { changedBookings } from './games/bookings.ts';

/** Of a match, an entrant, or the like. */
const ITEM_WEIGHT = 200;
/** Room for four of the largest competitions, or for ten that each hold the largest file. */
const CACHE_WEIGHT = 4.5 * MAX_SIZE * ITEM_WEIGHT;

const jsonOf = memoize((scenario: object) => ({ length: JSON.stringify(scenario).length }));

function weight(competition: Competition): number {
  const { entrants, formerMatches, schedule } = competition;
  let total = 5000 + ITEM_WEIGHT * (sizeOf(competition) + entrants.size + formerMatches.size);
  for (const { scenario } of [competition, ...schedule.values()])
    if (scenario instanceof Object) total += jsonOf(scenario).length;
  // One that did not fit in the cache would be loaded again for every request.
  return Math.min(total, CACHE_WEIGHT / 2);
}

export const competitionStream: StreamKind<Competition> = {
  noun: 'competition',
  firstEvent: 'competition-created',
  fold,
  advance,
  isDeleted: ({ status }) => status === 'deleted',
  hideable: true,
  weight,
  cacheWeight: CACHE_WEIGHT,
  author: (_after, [first]) => (first ? asCompetitionEvent(first).data.by : null),
  relatedRows,
};

function relatedRows(
  before: Competition | undefined,
  after: Competition,
  events: readonly LoggedEvent[],
): Aftermath {
  const from = firstChangedResult(before, after);
  const jobs = [...gameJobs(before, after), ...(from === undefined ? [] : [ratingJob(after, from)])];
  const notices = competitionNotices(before, after, events);
  return notices.length > NOTICES_A_STATEMENT
    ? { jobs: [...jobs, noticesJob(before, after)] }
    : { jobs, ...withTopics(notices) };
}

/** Gives the notices of a change that has too many to commit with it. */
function noticesJob(before: Competition | undefined, { id: competitionId, head }: Competition): NewJob {
  return {
    id: `competition-notices:${competitionId}:${head.seq}`,
    kind: 'competition-notices',
    payload: { id: competitionId, from: before?.head.seq ?? 0, to: head.seq },
    runAt: head.at,
  };
}

/** A job for each game that must now be made, or is no longer wanted. */
function gameJobs(before: Competition | undefined, after: Competition): NewJob[] {
  return changedBookings(before, after).map((gameId) => ({
    id: `competition-game:${gameId}`,
    kind: 'competition-game',
    payload: { competitionId: after.id, gameId },
    runAt: after.head.at,
  }));
}
