import { memoize } from '../../../memoize.ts';
import { highestRoll } from '../dice.ts';
import { BASE, distance, within, type Point } from '../geometry/point.ts';
import { reaches } from '../options/chances.ts';
import { suitsFor } from '../rules/shoot.ts';
import { coverAt, type Cover } from '../rules/sight.ts';
import type { Field } from '../scenario/field.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, type State } from '../state.ts';
import { nearest } from './attacks.ts';
import { powerOf, worthOf, type Power } from './worth.ts';

/** An enemy fires once a turn. This much of the harm that he could already do elsewhere is no new loss. */
const ALREADY_BUSY = 0.6;
/** How often an enemy gets his shot off in the next turn, before he is shot or his target moves. */
const FIRES_FIRST = 0.45;
/** A charge is too unlikely to count from more than this many inches beyond the best roll of a plain charger. */
const BEYOND_A_CHARGE = 2;

/** How the terrain alone lies between an enemy and a place. Null stands for out of sight. */
interface Sightline {
  readonly mine: Cover;
  readonly his: Cover;
}

/** By the enemy's place, and then by ours. Soldiers seldom move, so most of it serves move after move. */
const sightlinesOf = memoize((_field: Field) =>
  memoize((_enemy: Point) => new Map<Point, Sightline | null>()),
);

interface Foe {
  readonly soldier: Soldier;
  readonly power: Power;
  readonly worth: number;
  sightline(place: Point): Sightline | null;
}

/** The fire that a soldier would meet at a place, and could give from it. */
interface Exposure {
  /** The chance of living through the rest of this turn, and through the next. */
  readonly survivesNow: number;
  readonly survivesNext: number;
  /** In points: his best attack from there. */
  readonly threatens: number;
}

function foeOf(state: State, soldier: Soldier): Foe {
  const { field } = state;
  const known = sightlinesOf(field)(soldier.at);
  const sightline = (place: Point): Sightline | null => {
    let line = known.get(place);
    if (line === undefined) {
      const mine = coverAt(field, soldier.at, place, []);
      line = mine ? { mine, his: coverAt(field, place, soldier.at, []) ?? 'heavy' } : null;
      known.set(place, line);
    }
    return line;
  };
  return { soldier, power: powerOf(state, soldier), worth: worthOf(state, soldier), sightline };
}

function killChance(field: Field, power: Power, cover: Cover, inches: number, closest: boolean): number {
  const shot = within(inches, power.range) ? power.shot[suitsFor(cover, closest)] : 0;
  if (inches > highestRoll(field.rules.charge) + BEYOND_A_CHARGE) return shot;
  return Math.max(shot, power.steady * reaches(power.charge, inches - BASE) - (1 - power.steady));
}

/** How exposed `soldier` would be at any place, to these enemies, with everyone else where he is now. */
export function exposureOf(
  state: State,
  soldier: Soldier,
  enemies: readonly Soldier[],
): (place: Point) => Exposure {
  const { field } = state;
  const power = powerOf(state, soldier);
  const comrades = livingOf(state, soldier.side).filter(({ id }) => id !== soldier.id);
  const foes = enemies.map((enemy) => {
    const foe = foeOf(state, enemy);
    const others = nearest(comrades, enemy.at, 6);
    const elsewhere = others.map(({ at }, index) => {
      const line = foe.sightline(at);
      return line ? killChance(field, foe.power, line.mine, distance(at, enemy.at), index === 0) : 0;
    });
    const closestAt = others[0] ? distance(others[0].at, enemy.at) : Infinity;
    return { foe, closestAt, elsewhere: Math.max(0, ...elsewhere) };
  });

  return (place) => {
    let closest = Infinity;
    for (const enemy of enemies) closest = Math.min(closest, distance(enemy.at, place));

    let [survivesNow, survivesNext, threatens] = [1, 1, 0];
    for (const { foe, closestAt, elsewhere } of foes) {
      const line = foe.sightline(place);
      if (!line) continue;
      const inches = distance(foe.soldier.at, place);
      const chance = killChance(field, foe.power, line.mine, inches, inches <= closestAt);
      const added = chance - ALREADY_BUSY * Math.min(chance, elsewhere);
      if (!foe.soldier.activated) survivesNow *= 1 - added;
      survivesNext *= 1 - FIRES_FIRST * added;
      threatens = Math.max(
        threatens,
        foe.worth * killChance(field, power, line.his, inches, inches <= closest),
      );
    }
    return { survivesNow, survivesNext, threatens };
  };
}
