import { isJoker, isRed, valueOf } from '../../../engine/chance/cards.ts';
import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import type { Field } from '../scenario/field.ts';
import type { Weapon } from '../scenario/scenario.ts';
import type { Table } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import type { State } from '../state.ts';
import { flipCard, takeTest, testFor, type Suits, type Test } from './flip.ts';
import { kill } from './score.ts';
import { canSee, coverOf, isClosest, type Cover } from './sight.ts';

export interface Shot {
  readonly test: Test;
  readonly cover: Cover;
  readonly closest: boolean;
}

/** C20: the cards that a machine gun flips, and the pins that it gives. */
const BURST = 3;

/** C24: the sides of the die that each weapon rolls for pins. A rifle or pistol rolls none. */
const PIN_DICE: Partial<Record<Weapon, number>> = { mg: 6, smg: 3, 'semi-auto': 2 };

export function checkShoot(field: Field, shooter: Soldier, target: Soldier): Refusal | undefined {
  if (shooter.jammed)
    return refuse('jammed', 'C22', `${shooter.label} cannot shoot until he clears his jam.`);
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

/** C20 and C24: only the original edition's machine gun flips more than one card. */
export function cardsFor(field: Field, shooter: Soldier): number {
  return shooter.weapon === 'mg' && field.edition === 'original' ? BURST : 1;
}

/** For a target who is in sight. */
export function aim(state: State, shooter: Soldier, target: Soldier): Shot {
  const cover = coverOf(state, shooter, target);
  if (!cover) throw new Error(`${shooter.id} cannot see ${target.id}.`);
  const closest = isClosest(state, shooter, target);
  const test = testFor(shooter, state.phase, suitsFor(cover, closest), cardsFor(state.field, shooter));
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
      return pin(table, target, pinsFrom(table, shooter));
    case 'success':
      return revised ? wound(table, shooter, target) : kill(table, target, shooter, 'shot');
  }
}

/** C16, C20 and C24: a pin for each card, or in the revised edition the roll of the weapon's die. */
function pinsFrom(table: Table, shooter: Soldier): number {
  const { field } = table.state;
  if (field.edition === 'original') return cardsFor(field, shooter);
  const sides = PIN_DICE[shooter.weapon];
  return sides ? table.roll(sides, 'pins') : 1;
}

function pin(table: Table, target: Soldier, pins: number): void {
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
