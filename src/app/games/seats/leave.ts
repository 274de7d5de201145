import { hasEnded, type Game } from '../../../engine/game/game.ts';
import * as seats from '../../../engine/game/seats.ts';
import type { Decision } from '../../../engine/game/table.ts';
import { unfinishedGamesOf } from '../../../store/games/unfinished.ts';
import type { App } from '../../app.ts';
import { playMove } from '../operations/play.ts';

async function leave(
  app: Pick<App, 'seeds'>,
  game: Game,
  playerId: string,
  at: string,
): Promise<Decision | undefined> {
  const seat = game.seats.find((each) => each.playerId === playerId);
  if (!seat || hasEnded(game)) return undefined;
  // The service cannot concede for a seat that has a key, so that game is left to its clock.
  if (game.status === 'active')
    return seat.publicKey
      ? undefined
      : playMove(app, game, { side: seat.side, command: { type: 'concede' } }, at);
  const seed = await app.seeds.of(game);
  return seat.status === 'reserved'
    ? seats.declineSeat(game, seat.side, playerId, seed, at)
    : seats.cancel(game, 'withdrawn', seed, at);
}

/** Concedes a player's running games, declines their invitations, and cancels the open games that they sit in. */
export async function leaveGames(
  app: Pick<App, 'database' | 'games' | 'seeds'>,
  playerId: string,
): Promise<void> {
  for (const id of await unfinishedGamesOf(app.database.prisma, playerId))
    await app.games.change(id, async (game, at) => {
      const { game: state = game, facts = [] } = (await leave(app, game, playerId, at)) ?? {};
      return { state, facts };
    });
}
