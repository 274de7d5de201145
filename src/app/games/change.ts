import { z } from 'zod';
import type { Game } from '../../engine/game/game.ts';
import type { Decision } from '../../engine/game/table.ts';
import type { Append } from '../../store/log/append.ts';
import type { Call, WriteCall } from '../operations/operation.ts';
import { requireVisible } from './access.ts';
import { presentGame, type GameView } from './views/present.ts';
import { gameSchema } from './views/shapes.ts';

const momentSchema = z.object({ gameId: z.string(), seq: z.int() });

export type GameCall = WriteCall<'play', z.infer<typeof momentSchema>>;

/**
 * The fields shared by every mutation that returns a game. A retry returns the game as it was after the first
 * attempt.
 */
export const answersWithGame = {
  tag: 'Games',
  access: 'play' as const,
  output: gameSchema,
  receipt: momentSchema,
  async repeat(call: Call<'play'>, { gameId, seq }: z.infer<typeof momentSchema>): Promise<GameView> {
    const { games } = call.app;
    return presentGame(call, await games.rewind(await games.load(gameId), seq));
  },
};

/** Changes a game that the caller can see, and answers with it. */
export async function changeGame(
  call: GameCall,
  gameId: string,
  decide: (game: Game, at: string) => Decision | Promise<Decision>,
  alongside?: Append['alongside'],
): Promise<GameView> {
  const { state } = await call.app.games.change(gameId, async (game, at) => {
    requireVisible(game, call.caller.playerId);
    const { game: next, facts } = await decide(game, at);
    const key = call.remember({ gameId, seq: game.head.seq + facts.length });
    return { state: next, facts, key, alongside };
  });
  return presentGame(call, state);
}
