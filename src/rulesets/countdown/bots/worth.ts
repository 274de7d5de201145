import { memoize } from '../../../memoize.ts';
import { highestRoll, type Dice } from '../dice.ts';
import { chancesOf } from '../options/chances.ts';
import { tallyOf } from '../options/tally.ts';
import { chargeDice } from '../rules/charge.ts';
import { testFor, type Suits } from '../rules/flip.ts';
import { shotTest, weaponOf } from '../rules/shoot.ts';
import type { Field } from '../scenario/field.ts';
import type { Soldier } from '../soldier.ts';
import type { State } from '../state.ts';

/** In the revised edition a hit kills about half the time, and most of the rest leave a man of little use. */
const REVISED_HIT = 0.75;
/** A jammed weapon is no threat in this turn, but may be in a later one. */
const WHILE_JAMMED = 0.3;
/** A charge is too unlikely to count from more than this many inches beyond the best roll of a plain charger. */
const BEYOND_A_CHARGE = 2;

/** What a soldier can do in the twos, with a fresh deck. */
export interface Power {
  /** The chance that he passes a plain test, as for a run or a charge. */
  readonly steady: number;
  readonly shot: Readonly<Record<Suits, number>>;
  readonly range: number;
  readonly charge: Dice;
  /** The most inches from which a charge is counted. */
  readonly longestCharge: number;
}

const powersOn = memoize((field: Field) => memoize((soldier: Soldier) => measurePower(field, soldier)));

export function powerOf({ field }: State, soldier: Soldier): Power {
  return powersOn(field)(soldier);
}

function measurePower(field: Field, soldier: Soldier): Power {
  const deck = tallyOf(field.rules.fullDeck);
  const shot = (suits: Suits): number =>
    chancesOf(deck, shotTest(field, soldier, '2', suits)).success *
    (field.edition === 'revised' ? REVISED_HIT : 1) *
    (soldier.jammed ? WHILE_JAMMED : 1);
  return {
    steady: chancesOf(deck, testFor(soldier, '2')).success,
    shot: { any: shot('any'), black: shot('black'), spades: shot('spades') },
    range: weaponOf(field, soldier).range,
    charge: chargeDice(field, soldier),
    longestCharge: highestRoll(field.rules.charge) + BEYOND_A_CHARGE,
  };
}

export function turnsLeft({ field, turn }: State): number {
  return field.turns - turn;
}

/** In points: what a soldier could still do in the turns after this one. */
export function usefulness(state: State, soldier: Soldier): number {
  const weapon = weaponOf(state.field, soldier);
  const pins = Math.max(soldier.pins - state.field.rules.pinsLifted, 0);
  const fitness = Math.max(1 + (soldier.leeway + weapon.leeway - pins - soldier.wounds) / 13, 0);
  const firepower = weapon.cards > 1 ? 1.4 : 1;
  return Math.sqrt(Math.min(turnsLeft(state), 4) / 4) * fitness * firepower;
}

/** In points: what his death would cost his side. */
export function worthOf(state: State, soldier: Soldier): number {
  return soldier.points + usefulness(state, soldier);
}
