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
  for (const { game, round, home, away, addedBy, result } of competition.matches.values())
    if (game !== null)
      bookings.set(game, { players: [home, away].map(playerOf), createdBy: addedBy, round, wanted: !result });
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
