import type { Competition } from '../../competitions/competition.ts';
import { advance, fold } from '../../competitions/evolve.ts';
import { firstChangedResult } from '../../competitions/matches/rated-results.ts';
import type { LoggedEvent } from '../../engine/game/events.ts';
import type { NewJob } from '../../store/jobs.ts';
import { NOTICES_A_STATEMENT } from '../../store/notices/notices.ts';
import { withTopics } from '../notices/commit.ts';
import { competitionNotices } from '../notices/from-competitions.ts';
import { ratingJob } from '../ratings/job.ts';
import type { Aftermath, StreamKind } from '../streams/event-store.ts';
import { changedBookings } from './games/bookings.ts';

/** Caps one competition's weight, so that the largest still fits in the cache with room for others. */
const MAX_WEIGHT = 4_000_000;

export const competitionStream: StreamKind<Competition> = {
  noun: 'competition',
  firstEvent: 'competition-created',
  fold,
  advance,
  isDeleted: ({ status }) => status === 'deleted',
  hideable: true,
  weight: ({ entrants, matches, attempts }) =>
    Math.min(MAX_WEIGHT, 5000 + 200 * (entrants.size + matches.size + attempts.size)),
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
