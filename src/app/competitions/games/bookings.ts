import { changedMatches } from '../../../competitions/matches/changed-matches.ts';
import type { Competition } from '../../../competitions/competition.ts';
import { memoize } from '../../../memoize.ts';

/** A game that a competition has asked for. */
export interface Booking {
  /** In the order of the scenario's sides. */
  readonly players: readonly (string | null)[];
  readonly createdBy: string | null;
  readonly round: number | null;
  /** False once its match or attempt is settled, by the game or otherwise. */
  readonly wanted: boolean;
}

/** By game id. */
export const bookingsOf = memoize((competition: Competition): ReadonlyMap<string, Booking> => {
  const playerOf = (entrant: string | null): string | null =>
    competition.entrants.get(entrant ?? '')?.player ?? null;
  const bookings = new Map<string, Booking>();
  if (competition.status === 'deleted') return bookings;
  for (const { game, round, home, away, gameBy, result } of competition.matches.values())
    if (game !== null)
      bookings.set(game, { players: [home, away].map(playerOf), createdBy: gameBy, round, wanted: !result });
  for (const { game, entrant, status } of competition.attempts.values())
    if (game !== null)
      bookings.set(game, {
        players: [playerOf(entrant)],
        createdBy: playerOf(entrant),
        round: null,
        wanted: status === 'playing',
      });
  return bookings;
});

/** Whether each game of these matches, and of every attempt, is wanted. */
function wantedIn(competition: Competition | undefined, matchIds: readonly string[]): Map<string, boolean> {
  const wanted = new Map<string, boolean>();
  if (!competition || competition.status === 'deleted') return wanted;
  for (const id of matchIds) {
    const match = competition.matches.get(id);
    if (match?.game) wanted.set(match.game, !match.result);
  }
  for (const { game, status } of competition.attempts.values())
    if (game !== null) wanted.set(game, status === 'playing');
  return wanted;
}

/** The games that a change asks for, or no longer wants. */
export function changedBookings(before: Competition | undefined, after: Competition): string[] {
  const matchIds = changedMatches(before, after);
  const [was, now] = [wantedIn(before, matchIds), wantedIn(after, matchIds)];
  return [...new Set([...was.keys(), ...now.keys()])].filter((gameId) => was.get(gameId) !== now.get(gameId));
}
