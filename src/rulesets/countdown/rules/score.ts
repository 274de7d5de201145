import type { Score } from '../../../engine/game/events.ts';
import { distance, within, type Point } from '../geometry/point.ts';
import type { Field } from '../scenario/field.ts';
import type { Objective } from '../scenario/scenario.ts';
import type { Table } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, type State } from '../state.ts';

type DeathCause = 'shot' | 'wounds' | 'charge' | 'failed-charge' | 'gurkha';

/** C23: a side with no soldiers left loses at once. */
export function kill(table: Table, victim: Soldier, killer: Soldier, cause: DeathCause): void {
  table.emit({ type: 'soldier-killed', data: { soldier: victim.id, killer: killer.id, cause } });
  if (livingOf(table.state, victim.side).length === 0) table.finish(killer.side, 'wiped-out');
}

/** C23: true when a soldier at `place` would hold or contest an objective at `objective`. */
export function isInHoldingRange({ rules }: Field, place: Point, objective: Point): boolean {
  return within(distance(place, objective), rules.holdingRange);
}

/** C23: the side with a soldier, and no enemy, within the holding range. */
export function holderOf(state: State, objective: Objective): string | null {
  const [first, ...others] = state.soldiers.filter(
    ({ alive, at }) => alive && isInHoldingRange(state.field, at, objective.at),
  );
  return first && others.every(({ side }) => side === first.side) ? first.side : null;
}

/** C23: a side scores each dead enemy, and each objective that it holds. */
export function scores(state: State): Score[] {
  return state.field.sides.map(({ id }) => {
    const dead = state.soldiers.filter(({ alive, side }) => !alive && side !== id);
    const held = state.field.objectives.filter((objective) => holderOf(state, objective) === id);
    return { side: id, points: [...dead, ...held].reduce((sum, { points }) => sum + points, 0) };
  });
}

/** C23: most points wins, and equal points is a draw. */
export function leaderOf(state: State): string | null {
  const [best, next] = scores(state).sort((a, b) => b.points - a.points);
  return best && best.points !== next?.points ? best.side : null;
}
