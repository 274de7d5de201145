import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import { lineBetween } from '../geometry/line.ts';
import { distance, inchesText, pointText, rounded, within, type Point } from '../geometry/point.ts';
import { enemyOf, isOnTable, solidAcross, type Field } from '../scenario/field.ts';
import type { Table } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { soldierOf, type Placement } from '../state.ts';
import { takeTest, testFor } from './flip.ts';
import { move } from './movement.ts';
import { roll } from './roll.ts';

/** C14: a distance this far beyond the counter means the counter. */
const OVERSHOOT = 0.01;

/** C13: the counter is on the table, and the line to it crosses no solid terrain. */
export function checkRun(field: Field, runner: Soldier, to: Point): Refusal | undefined {
  const counter = rounded(to);
  if (!isOnTable(field, counter))
    return refuse(
      'off-table',
      'C13',
      `The counter must be on the table, which is ${field.width}" by ${field.depth}".`,
    );
  const solid = solidAcross(field, lineBetween(runner.at, counter));
  if (!solid) return undefined;
  const detail = `${runner.label} cannot run to ${pointText(counter)}: solid terrain (${solid.id}) is in the way.`;
  return refuse('path-blocked', 'C13', detail);
}

/** C13: he rolls for inches, by the rulebook 3D6 on a success and D6 on a failure. On a joker the opponent places him. */
export function run(table: Table, runner: Soldier, counter: Point): void {
  const to = rounded(counter);
  const outcome = takeTest(table, testFor(runner, table.state.phase));
  if (outcome === 'joker') {
    const side = enemyOf(table.state.field, runner.side);
    table.emit({ type: 'placement-owed', data: { side, soldier: runner.id, from: runner.at, to } });
    return;
  }
  const inches = roll(table, table.state.field.rules.run[outcome], 'run');
  move(table, runner, lineBetween(runner.at, to), inches, outcome === 'success' ? 'run' : 'failed-run');
}

/** C14: anywhere on the line from his start to the counter. */
export function checkPlace({ from, to }: Placement, inches: number): Refusal | undefined {
  const length = distance(from, to);
  if (within(0, inches) && within(inches, length + OVERSHOOT)) return undefined;
  return refuse('off-the-line', 'C14', `The distance must be from 0" to ${inchesText(length)}.`);
}

export function place(table: Table, inches: number): void {
  const { placement } = table.state;
  if (!placement) throw new Error('No placement is owed.');
  move(
    table,
    soldierOf(table.state, placement.soldier),
    lineBetween(placement.from, placement.to),
    inches,
    'placed',
  );
}
