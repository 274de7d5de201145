import { scorePartsOf } from '../rules/score.ts';
import { distance } from '../scenario/grid.ts';
import type { Position } from '../shapes.ts';
import { unitsOf } from '../state.ts';
import { SQUAD } from '../unit.ts';

/** The score that the squad can expect at the end, over par, against how much can still change. */
export function chance({ state }: Position, side: string): number {
  const { rules, scenario } = state;
  const squad = unitsOf(state, SQUAD);
  const turns = rules.lastTurn - state.turn + 0.3;
  const { kills, losses } = scorePartsOf(state);
  let lead = kills + losses + 0.5 - scenario.par + 0.6 * rules.killPoints * turns * squad.length;
  for (const { square, points } of scenario.objectives ?? [])
    lead += points * Math.exp(-Math.min(...squad.map((unit) => distance(unit.square, square))) / (2 * turns));
  const wins = 1 / (1 + Math.exp(-lead / (1.5 * Math.sqrt(turns))));
  return side === SQUAD ? wins : 1 - wins;
}
