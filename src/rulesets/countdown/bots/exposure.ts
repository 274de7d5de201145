import { memoize } from '../../../memoize.ts';
import { BASE, distance, within, type Point } from '../geometry/point.ts';
import { reaches } from '../options/chances.ts';
import type { Suits } from '../rules/flip.ts';
import { suitsFor } from '../rules/shoot.ts';
import { knownCover, type Cover } from '../rules/sight.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, type State } from '../state.ts';
import { nearest } from './attacks.ts';
import { sightlinesFrom, type Sightlines } from './sightlines.ts';
import { powerOf, worthOf, type Power } from './worth.ts';

/** An enemy fires once a turn. This much of the harm that he could already do elsewhere is no new loss. */
const ALREADY_BUSY = 0.6;
/** How often an enemy gets his shot off in the next turn, before he is shot or his target moves. */
const FIRES_FIRST = 0.45;
/** How many of an enemy's other targets are looked at. */
const OTHER_TARGETS = 6;

/** A soldier whom an enemy might attack where he stands. */
interface Target {
  readonly id: string;
  readonly inches: number;
  readonly cover: Cover | 'hidden';
}

interface Foe {
  readonly power: Power;
  readonly worth: number;
  readonly sightlines: Sightlines;
  /** Nearest first, with one to spare for the soldier who is thinking of moving. */
  readonly targets: readonly Target[];
}

/** The fire that a soldier would meet at a place, and could give from it. */
interface Exposure {
  /** The chance of living through the rest of this turn, and through the next. */
  readonly survivesNow: number;
  readonly survivesNext: number;
  /** In points: his best attack from there. */
  readonly threatens: number;
}

/** Every soldier who weighs up a run in one position meets the same foes. */
const foesIn = memoize((state: State) =>
  memoize((enemy: Soldier): Foe => {
    const { field } = state;
    const near = nearest(livingOf(state, enemyOf(field, enemy.side)), enemy.at, OTHER_TARGETS + 1);
    return {
      power: powerOf(state, enemy),
      worth: worthOf(state, enemy),
      sightlines: sightlinesFrom(field, enemy.at),
      targets: near.map((target) => ({
        id: target.id,
        inches: distance(target.at, enemy.at),
        cover: knownCover(field, enemy.at, target.at),
      })),
    };
  }),
);

function killChance(power: Power, cover: Cover, inches: number, closest: boolean): number {
  const shot = within(inches, power.range) ? shotWith(power, suitsFor(cover, closest)) : 0;
  if (inches > power.longestCharge) return shot;
  return Math.max(shot, power.steady * reaches(power.charge, inches - BASE) - (1 - power.steady));
}

function shotWith({ shot }: Power, suits: Suits): number {
  if (suits === 'any') return shot.any;
  return suits === 'black' ? shot.black : shot.spades;
}

/** How exposed `soldier` would be at any place, to these enemies, with everyone else where he is now. */
export function exposureOf(
  state: State,
  soldier: Soldier,
  enemies: readonly Soldier[],
): (place: Point) => Exposure {
  const ours = powerOf(state, soldier);
  const foeOf = foesIn(state);
  const foes = enemies.map((enemy) => {
    const { power, worth, sightlines, targets } = foeOf(enemy);
    const others = targets.filter(({ id }) => id !== soldier.id).slice(0, OTHER_TARGETS);
    const elsewhere = others.reduce(
      (most, { cover, inches }, index) =>
        cover === 'hidden' ? most : Math.max(most, killChance(power, cover, inches, index === 0)),
      0,
    );
    const closestAt = others[0]?.inches ?? Infinity;
    return { at: enemy.at, activated: enemy.activated, power, worth, sightlines, closestAt, elsewhere };
  });

  return (place) => {
    let closest = Infinity;
    for (const { at } of foes) closest = Math.min(closest, distance(at, place));

    let survivesNow = 1;
    let survivesNext = 1;
    let threatens = 0;
    for (const { at, activated, power, worth, sightlines, closestAt, elsewhere } of foes) {
      const mine = sightlines.coverAt(place);
      if (mine === 'hidden') continue;
      const inches = distance(at, place);
      const chance = killChance(power, mine, inches, inches <= closestAt);
      const added = chance - ALREADY_BUSY * Math.min(chance, elsewhere);
      if (!activated) survivesNow *= 1 - added;
      survivesNext *= 1 - FIRES_FIRST * added;

      // His cover is costly to find, and cannot matter if he would not be the best target even in the open.
      if (worth * killChance(ours, 'open', inches, inches <= closest) <= threatens) continue;
      const his = sightlines.coverFrom(place);
      const kill = killChance(ours, his === 'hidden' ? 'heavy' : his, inches, inches <= closest);
      threatens = Math.max(threatens, worth * kill);
    }
    return { survivesNow, survivesNext, threatens };
  };
}
