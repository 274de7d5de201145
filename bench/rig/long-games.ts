import { BUILT_IN, playAll, scriptGame, type Move, type Player } from './games.ts';
import type { HttpConnection } from './http-connection.ts';
import type { Umpire } from './stage.ts';

/** Orchard Farm with four ranks of soldiers, so that the most turns allowed are enough. */
function longScenario(): object {
  const farm = BUILT_IN['orchard-farm'];
  const inRanks = ({ id, at }) =>
    [-1.8, -0.6, 0.6, 1.8].map((step, rank) => ({ id: `${id}-${rank}`, at: { x: at.x, y: at.y + step } }));
  const sides = farm.sides.map((side) => ({ ...side, soldiers: side.soldiers.flatMap(inRanks) }));
  return { ...farm, sides, turns: 50 };
}

/**
 * Plays a game until it is `around` commands short of `command`, and gives the moves from there until as many after.
 * Everyone only runs, so the commands are alike.
 */
export async function movesAround(
  umpire: Umpire,
  line: HttpConnection,
  players: readonly Player[],
  command: number,
  around: number,
): Promise<Move[]> {
  const plot = { scenario: longScenario(), players, without: ['shoot', 'charge', 'pass'] };
  const moves = await scriptGame(umpire, line, { ...plot, length: command + around });
  if (moves.length < command + around) throw new Error(`The game ended after ${moves.length} commands.`);
  await playAll(line, moves.slice(0, command - around));
  return moves.slice(command - around);
}
