import type { Game } from '../game/game.ts';
import type { Shapes } from '../game/ruleset.ts';

/** The chance that `side` wins, with a draw as a half. Once there is a result, it is exactly 1, 0 or 0.5. */
export function winningChance<T extends Shapes>(game: Game<T>, side: string): number {
  const { result } = game;
  if (!result) return game.ruleset.judge.chance(game, side);
  return result.winner === null ? 0.5 : Number(result.winner === side);
}
