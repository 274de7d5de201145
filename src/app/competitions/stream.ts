import type { Competition } from '../../competitions/competition.ts';
import { advance, fold } from '../../competitions/evolve.ts';
import { ratedResults } from '../../competitions/rated-results.ts';
import type { NewJob } from '../../store/jobs.ts';
import { withTopics } from '../notices/commit.ts';
import { competitionNotices } from '../notices/from-competitions.ts';
import type { StreamKind } from '../streams/event-store.ts';
import { changedBookings } from './bookings.ts';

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
  consequences: (before, after, events) => ({
    jobs: [...gameJobs(before, after), ...ratingJobs(before, after)],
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

export function changesRatings(before: Competition | undefined, after: Competition): boolean {
  return JSON.stringify(before ? ratedResults(before) : []) !== JSON.stringify(ratedResults(after));
}

function ratingJobs(before: Competition | undefined, after: Competition): NewJob[] {
  const { id: competitionId, head } = after;
  if (!changesRatings(before, after)) return [];
  return [
    {
      id: `rate-competition:${competitionId}`,
      kind: 'rate-competition',
      payload: { competitionId },
      runAt: head.at,
    },
  ];
}
