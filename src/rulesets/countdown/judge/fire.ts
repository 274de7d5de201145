// What one soldier can do to another, from a fresh deck.
import { memoize } from '../../../memoize.ts';
import { BASE, within } from '../geometry/point.ts';
import { chancesOf, reaches } from '../options/chances.ts';
import { tallyOf } from '../options/tally.ts';
import { chargeDice } from '../rules/charge.ts';
import { testFor, type Suits } from '../rules/flip.ts';
import { shotTest, suitsFor, weaponOf, woundsToKill } from '../rules/shoot.ts';
import { knownCover } from '../rules/sight.ts';
import type { Field } from '../scenario/field.ts';
import { isGurkha, type Soldier } from '../soldier.ts';

/** A wound that does not kill counts as this much of a kill. */
const WOUND = 0.3;
/** The range, in inches, at which a weapon finds half the targets that an unlimited one would. */
const HALF_RANGE = 9;

interface Skill {
  /** The chances in the twos: of passing a plain test, and of a hit that needs those suits. */
  readonly steadiness: number;
  readonly hits: Readonly<Record<Suits, number>>;
  readonly range: number;
  /** How well he would shoot in later turns, early in the countdown or late, against a target in light cover. */
  readonly firepower: number;
  /** The chance that a hit on him kills. */
  readonly frailty: number;
}

/** C25: a red card kills, and so does a black one that is high enough. */
function frailtyOf(field: Field, soldier: Soldier): number {
  if (field.edition === 'original') return 1;
  const killed = 0.5 + Math.min(Math.max(15 - woundsToKill(soldier), 0), 13) / 26;
  return killed + WOUND * (1 - killed);
}

export const skillsOn = memoize((field: Field) =>
  memoize((soldier: Soldier): Skill => {
    const deck = tallyOf(field.rules.fullDeck);
    const hit = (suits: Suits): number => chancesOf(deck, shotTest(field, soldier, '2', suits)).success;
    const rested = { ...soldier, pins: Math.max(soldier.pins - field.rules.pinsLifted, 0) };
    const later = (phase: '2' | '6'): number =>
      chancesOf(deck, shotTest(field, rested, phase, 'black')).success;
    const { range } = weaponOf(field, soldier);
    return {
      steadiness: chancesOf(deck, testFor(soldier, '2')).success,
      hits: { any: hit('any'), black: hit('black'), spades: hit('spades') },
      range,
      firepower: (later('2') + later('6')) / (1 + (HALF_RANGE / range) ** 2),
      frailty: frailtyOf(field, soldier),
    };
  }),
);

/** The chance that a soldier's better attack, a shot or a charge, kills a target so many inches away. */
export function killChancesOf(
  field: Field,
  soldier: Soldier,
): (target: Soldier, inches: number, closest: boolean) => number {
  const skillOf = skillsOn(field);
  const { steadiness, hits, range } = skillOf(soldier);

  const dice = chargeDice(field, soldier);
  return (target, inches, closest) => {
    const cover = knownCover(field, soldier.at, target.at);
    if (cover === 'hidden') return 0;
    const canShoot = !soldier.jammed && within(inches, range);
    const shot = canShoot ? hits[suitsFor(cover, closest)] * skillOf(target).frailty : 0;
    const contact = steadiness * reaches(dice, inches - BASE) * (isGurkha(target) ? 0.5 : 1);
    // A failed charge kills the charger, which is set against its chance.
    return Math.max(shot, contact - (1 - steadiness));
  };
}
