import type { Competition } from '../../competitions/competition.ts';
import { memoize } from '../../memoize.ts';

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

/** The games that a change asks for, or no longer wants. */
export function changedBookings(before: Competition | undefined, after: Competition): string[] {
  const [was, now] = [before && bookingsOf(before), bookingsOf(after)];
  return [...new Set([...(was?.keys() ?? []), ...now.keys()])].filter(
    (gameId) => was?.get(gameId)?.wanted !== now.get(gameId)?.wanted,
  );
}
