import { isJoker, isRed, valueOf } from '../../../engine/chance/cards.ts';
import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import { distance, inchesText, within } from '../geometry/point.ts';
import type { Phase } from '../phase.ts';
import type { Field } from '../scenario/field.ts';
import type { Weapon } from '../scenario/weapons.ts';
import type { Table } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import type { State } from '../state.ts';
import { flipCard, takeTest, testFor, type Suits, type Test } from './flip.ts';
import { roll } from './roll.ts';
import { kill } from './score.ts';
import { canSee, coverOf, isClosest, type Cover } from './sight.ts';

export interface Shot {
  readonly test: Test;
  readonly cover: Cover;
  readonly closest: boolean;
}

export function weaponOf({ rules }: Field, { weaponId }: Soldier): Weapon {
  const weapon = rules.weapons.get(weaponId);
  if (!weapon) throw new Error(`There is no weapon called ${weaponId}.`);
  return weapon;
}

/** Only house rules give a weapon a range. */
export function isInRange(field: Field, shooter: Soldier, target: Soldier): boolean {
  return within(distance(shooter.at, target.at), weaponOf(field, shooter).range);
}

export function checkShoot(field: Field, shooter: Soldier, target: Soldier): Refusal | undefined {
  if (shooter.jammed)
    return refuse('jammed', 'C22', `${shooter.label} cannot shoot until he clears his jam.`);
  if (!isInRange(field, shooter, target)) {
    const away = `${target.label} is ${inchesText(distance(shooter.at, target.at))} away`;
    const reach = `${shooter.label}'s ${shooter.weaponId} has a range of ${weaponOf(field, shooter).range}"`;
    return refuse('out-of-range', 'C16', `${away}, and by a house rule ${reach}.`);
  }
  if (canSee(field, shooter.at, target.at)) return undefined;
  return refuse(
    'no-line-of-sight',
    'C17',
    `${shooter.label} cannot see ${target.label}: solid terrain is in the way.`,
  );
}

/** C16: heavy cover takes a spade. Any other cover, or a target who is not the closest, takes a black card. */
export function suitsFor(cover: Cover, closest: boolean): Suits {
  if (cover === 'heavy') return 'spades';
  return cover === 'open' && closest ? 'any' : 'black';
}

/** C10 and C20: a shot flips the weapon's cards, and adds its leeway to the shooter's. */
export function shotTest(field: Field, shooter: Soldier, phase: Phase, suits: Suits): Test {
  const { cards, leeway } = weaponOf(field, shooter);
  return { value: testFor(shooter, phase).value - leeway, suits, cards };
}

/** For a target who is in sight. */
export function aim(state: State, shooter: Soldier, target: Soldier): Shot {
  const cover = coverOf(state, shooter, target);
  if (!cover) throw new Error(`${shooter.id} cannot see ${target.id}.`);
  const closest = isClosest(state, shooter, target);
  const test = shotTest(state.field, shooter, state.phase, suitsFor(cover, closest));
  return { test, cover, closest };
}

/** C16: a success removes the target, a failure pins him, and a joker jams the shooter. */
export function shoot(table: Table, shooter: Soldier, target: Soldier): void {
  const { test } = aim(table.state, shooter, target);
  const revised = table.state.field.edition === 'revised';
  switch (takeTest(table, test)) {
    case 'joker':
      return table.emit({ type: 'soldier-jammed', data: { soldier: shooter.id } });
    case 'failure':
      return pin(table, shooter, target);
    case 'success':
      return revised ? wound(table, shooter, target) : kill(table, target, shooter, 'shot');
  }
}

/** C16, C20 and C24: the weapon's pins, which may be a roll. */
function pin(table: Table, shooter: Soldier, target: Soldier): void {
  const weapon = weaponOf(table.state.field, shooter);
  const pins = typeof weapon.pins === 'number' ? weapon.pins : roll(table, weapon.pins, 'pins');
  if (pins === 0) return table.emit({ type: 'soldier-unharmed', data: { soldier: target.id } });
  table.emit({ type: 'soldier-pinned', data: { soldier: target.id, pins, totalPins: target.pins + pins } });
}

/** C25: the further wounds that would make every test fail, and so kill him. */
export function woundsToKill(soldier: Soldier): number {
  return 13 + soldier.leeway - soldier.wounds;
}

/** C25: a second card. Red kills, black wounds by its value, and a joker does nothing. */
function wound(table: Table, shooter: Soldier, target: Soldier): void {
  const card = flipCard(table, 'wound');
  if (isJoker(card)) return table.emit({ type: 'soldier-unharmed', data: { soldier: target.id } });
  if (isRed(card)) return kill(table, target, shooter, 'shot');

  const wounds = valueOf(card);
  table.emit({
    type: 'soldier-wounded',
    data: { soldier: target.id, wounds, totalWounds: target.wounds + wounds },
  });
  if (wounds >= woundsToKill(target)) kill(table, target, shooter, 'wounds');
}
