import type { Game } from './game.ts';
import { EventWriter, type Decision } from './table.ts';

/** When the side to act loses on time: the last `to-act`, plus the clock's seconds. */
export function deadlineOf(game: Game): string | null {
  const { clock } = game.setup;
  if (!clock || game.toAct.length === 0) return null;
  return new Date(Date.parse(game.askedAt) + clock.secondsPerMove * 1000).toISOString();
}

/** Ends the game against the side to act. Undefined while it still has time, or has no clock. */
export function timeOut(game: Game, seed: string | null, at: string): Decision | undefined {
  const deadline = deadlineOf(game);
  const [side] = game.toAct;
  if (deadline === null || side === undefined || at < deadline) return undefined;
  const writer = new EventWriter(game, at);
  writer.write({ type: 'timed-out', data: { side } });
  writer.declareResult(game.ruleset.opponentOf(game.state, side), 'timed-out', seed);
  return writer;
}
