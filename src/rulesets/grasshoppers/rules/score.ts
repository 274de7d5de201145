import type { Table } from '../shapes.ts';
import { unitAt, unitsOf, type State } from '../state.ts';
import { ENEMY, SQUAD } from '../unit.ts';

/** G23: points for each enemy man killed, less those for each own man lost, and each objective that a squad unit stands on. */
export function scorePartsOf(state: State): { kills: number; losses: number; objectives: number } {
  const held = (state.scenario.objectives ?? []).filter(
    ({ square }) => unitAt(state, square)?.side === SQUAD,
  );
  return {
    kills: state.rules.killPoints * state.enemyKilled,
    // Subtracting from 0 gives 0 for no losses, where negating would give -0.
    losses: 0 - state.rules.lossPoints * state.menLost,
    objectives: held.reduce((sum, { points }) => sum + points, 0),
  };
}

export function scoreOf(state: State): number {
  const { kills, losses, objectives } = scorePartsOf(state);
  return kills + losses + objectives;
}

/** G23: the enemy wins when no squad unit is on the table, whatever is in reserve. */
export function finishIfWipedOut(table: Table): void {
  if (!table.over && unitsOf(table.state, SQUAD).length === 0) table.finish(ENEMY, 'wiped-out');
}

export function finishOnPoints(table: Table): void {
  table.finish(scoreOf(table.state) >= table.state.scenario.par ? SQUAD : ENEMY, 'points');
}
