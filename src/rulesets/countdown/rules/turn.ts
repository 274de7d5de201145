import { phasesAfter } from '../phase.ts';
import { enemyOf, firstSide } from '../scenario/field.ts';
import type { Table } from '../shapes.ts';
import { isReady } from '../soldier.ts';
import { DECK, type State } from '../state.ts';
import { leaderOf } from './score.ts';

/** C3 and C6: a fresh deck, and a D2 for who declares first. */
export function startTurn(table: Table): void {
  const { field, turn } = table.state;
  table.startTurn(turn + 1);
  liftPins(table);
  table.shuffle(DECK);
  const first = firstSide(field);
  const side = table.roll(2, 'initiative') === 1 ? first : enemyOf(field, first);
  table.emit({ type: 'initiative-won', data: { side } });
  table.emit({ type: 'phase-started', data: { phase: 'A' } });
}

/** C12: pins wear off only by a house rule. */
function liftPins(table: Table): void {
  const { field, soldiers } = table.state;
  const pins = field.rules.pinsLifted;
  if (pins > 0 && soldiers.some((soldier) => soldier.alive && soldier.pins > 0))
    table.emit({ type: 'pins-lifted', data: { pins } });
}

/** C23: the game ends after the scenario's turns. */
function endTurn(table: Table, cause: 'nobody-left' | 'twos-passed'): void {
  const { field, turn } = table.state;
  table.emit({ type: 'phases-ended', data: { turn, cause } });
  if (turn < field.turns) startTurn(table);
  else table.finish(leaderOf(table.state), 'points');
}

/** C5 and C7: when both sides pass, the next phase begins. */
function endPhase(table: Table): void {
  const [phase] = phasesAfter(table.state.phase);
  if (phase) table.emit({ type: 'phase-started', data: { phase } });
  else endTurn(table, 'twos-passed');
}

/** C8 and C9: why the side whose move it is passes without being asked, if it does. */
function automaticPass({ soldiers, standingPasses, declarer }: State): string | undefined {
  if (!soldiers.some((soldier) => soldier.side === declarer && isReady(soldier))) return 'nobody-left';
  return standingPasses.some(({ side }) => side === declarer) ? 'standing-pass' : undefined;
}

/** Counts down until a player has something to decide, or the game is over. */
export function countDown(table: Table): void {
  while (!table.over && table.state.turn > 0 && !table.state.placement) {
    const { state } = table;
    if (!state.soldiers.some(isReady)) endTurn(table, 'nobody-left');
    else if (state.passes === 2) endPhase(table);
    else {
      const cause = automaticPass(state);
      if (!cause) return;
      table.emit({ type: 'side-passed', data: { side: state.declarer, cause } });
    }
  }
}
