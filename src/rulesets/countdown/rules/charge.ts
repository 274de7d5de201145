import { isBlack } from '../../../engine/chance/cards.ts';
import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import type { Dice } from '../dice.ts';
import { lineBetween } from '../geometry/line.ts';
import { BASE, distance, lessThan } from '../geometry/point.ts';
import { solidAcross, type Field } from '../scenario/field.ts';
import type { Table } from '../shapes.ts';
import { isGurkha, type Soldier } from '../soldier.ts';
import { flipCard, takeTest, testFor } from './flip.ts';
import { move } from './movement.ts';
import { roll } from './roll.ts';
import { kill } from './score.ts';

/** C21 and C27: a gurkha rolls one more die than any other charger. */
export function chargeDice({ rules }: Field, charger: Soldier): Dice {
  return isGurkha(charger) ? rules.gurkhaCharge : rules.charge;
}

/** C21: the inches to go before the bases touch. */
export function gapBetween(charger: Soldier, target: Soldier): number {
  return Math.max(distance(charger.at, target.at) - BASE, 0);
}

/** C21: any enemy at any distance, if the line between their centres crosses no solid terrain. */
export function checkCharge(field: Field, charger: Soldier, target: Soldier): Refusal | undefined {
  const solid = solidAcross(field, lineBetween(charger.at, target.at));
  if (!solid) return undefined;
  const detail = `${charger.label} cannot charge ${target.label}: solid terrain (${solid.id}) is in the way.`;
  return refuse('path-blocked', 'C21', detail);
}

/** C21: a success kills the target if the roll reaches him. On a failure or a joker the charger dies. */
export function charge(table: Table, charger: Soldier, target: Soldier): void {
  const line = lineBetween(charger.at, target.at);
  const gap = gapBetween(charger, target);
  if (takeTest(table, testFor(charger, table.state.phase)) !== 'success') {
    move(table, charger, line, gap, 'failed-charge');
    return kill(table, charger, target, 'failed-charge');
  }

  const inches = roll(table, chargeDice(table.state.field, charger), 'charge');
  move(table, charger, line, Math.min(inches, gap), 'charge');
  if (lessThan(inches, gap)) return;

  // C27: on a black card, a gurkha kills the charger instead.
  if (isGurkha(target) && isBlack(flipCard(table, 'gurkha'))) kill(table, charger, target, 'gurkha');
  else kill(table, target, charger, 'charge');
}
