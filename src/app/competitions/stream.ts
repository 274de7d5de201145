import type { Competition } from '../../competitions/competition.ts';
import { advance, fold } from '../../competitions/evolve.ts';
import { firstChangedResult } from '../../competitions/rated-results.ts';
import type { NewJob } from '../../store/jobs.ts';
import { withTopics } from '../notices/commit.ts';
import { competitionNotices } from '../notices/from-competitions.ts';
import type { StreamKind } from '../streams/event-store.ts';
import { changedBookings } from './bookings.ts';

/** Caps one competition's weight, so that the largest still fits in the cache with room for others. */
const MAX_WEIGHT = 4_000_000;
const RATING_GRACE_MS = 5000;

export const competitionStream: StreamKind<Competition> = {
  noun: 'competition',
  firstEvent: 'competition-created',
  fold,
  advance,
  isDeleted: ({ status }) => status === 'deleted',
  hideable: true,
  weight: ({ entrants, matches, attempts }) =>
    Math.min(MAX_WEIGHT, 5000 + 200 * (entrants.size + matches.size + attempts.size)),
  consequences: (before, after, events) => ({
    jobs: [...gameJobs(before, after), ratingJob(before, after) ?? []].flat(),
    ...withTopics(competitionNotices(before, after, events)),
  }),
};

/** A job for each game that must now be made, or is no longer wanted. */
function gameJobs(before: Competition | undefined, after: Competition): NewJob[] {
  return changedBookings(before, after).map((gameId) => ({
    id: `competition-game:${gameId}`,
    kind: 'competition-game',
    payload: { competitionId: after.id, gameId },
    runAt: after.head.at,
  }));
}

/** The request that makes a change rates it, and deletes this job. It runs only if that request has died, or is slow. */
export function ratingJob(
  before: Competition | undefined,
  after: Competition,
): (NewJob & { payload: { competitionId: string; from: string } }) | undefined {
  const { id: competitionId, head } = after;
  const from = firstChangedResult(before, after);
  if (from === undefined) return undefined;
  return {
    id: `rate-competition:${competitionId}:${head.seq}`,
    kind: 'rate-competition',
    payload: { competitionId, from },
    runAt: new Date(Date.parse(head.at) + RATING_GRACE_MS).toISOString(),
  };
}
