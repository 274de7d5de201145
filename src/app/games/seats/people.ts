import type { Game, Seat } from '../../../engine/game/game.ts';

/** Each player in `seats` once, with the first side that they hold. */
export function people(
  seats: readonly Pick<Seat, 'playerId' | 'side'>[],
): { playerId: string; side: string }[] {
  return seats.flatMap(({ playerId, side }, index) =>
    playerId !== null && seats.findIndex((seat) => seat.playerId === playerId) === index
      ? [{ playerId, side }]
      : [],
  );
}

export function seatsToAct(game: Game): Seat[] {
  return game.seats.filter(({ side }) => game.toAct.includes(side));
}
