import { memoize } from '../../../memoize.ts';
import { distance, type Point } from '../geometry/point.ts';
import { reaches } from '../options/chances.ts';
import { isInHoldingRange, leaderOf } from '../rules/score.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Objective } from '../scenario/scenario.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, type State } from '../state.ts';
import { nearest } from './attacks.ts';
import { exposureOf } from './exposure.ts';
import { paceOf } from './pace.ts';
import { marchTo } from './routes.ts';
import { turnsLeft, worthOf } from './worth.ts';

/** In points: what a place is worth to a soldier who ends his activation there. */
type Ground = (place: Point) => number;

const MOST_ENEMIES = 10;
const MOST_OBJECTIVES = 3;
/** How much of the best attack from a place is likely to come off. */
const FIELD_OF_FIRE = 0.75;
/** Points for each inch nearer to the enemy, and the part of an objective's worth lost with each inch from it. */
const HUNT = 0.01;
const PULL = 0.01;
/** What is left of a soldier's share in an objective, for each comrade who is nearer to it. */
const EACH_COMRADE_AHEAD = 0.55;
/** The progress that can be counted on from each D6 of a run, going from cover to cover. */
const INCHES_A_D6 = 2.5;

const leaderIn = memoize((state: State) => ({ side: leaderOf(state) }));

export function groundFor(state: State, soldier: Soldier): Ground {
  const enemies = nearest(livingOf(state, enemyOf(state.field, soldier.side)), soldier.at, MOST_ENEMIES);
  const exposure = exposureOf(state, soldier, enemies);
  const worth = worthOf(state, soldier);
  const lastTurn = turnsLeft(state) === 0;
  const claims = state.field.objectives
    .toSorted((a, b) => appeal(b, soldier) - appeal(a, soldier))
    .slice(0, MOST_OBJECTIVES)
    .map((objective) => claimOn(state, soldier, objective));
  // A side that is ahead can wait for the enemy to come to it.
  const quarry = lastTurn || leaderIn(state).side === soldier.side ? undefined : enemies[0]?.at;

  return (place) => {
    const { survivesNow, survivesNext, threatens } = exposure(place);
    let claim = 0;
    for (const each of claims) claim = Math.max(claim, each(place));
    if (lastTurn) return survivesNow * (worth + claim);
    const hunt = quarry ? -HUNT * distance(place, quarry) : 0;
    return survivesNow * (survivesNext * (worth + claim) + FIELD_OF_FIRE * threatens) + hunt;
  };
}

function appeal({ at, points }: Objective, soldier: Soldier): number {
  return points / (distance(at, soldier.at) + 10);
}

/** An objective's points, times the chance of being on it at the end, shared with comrades who are better placed. */
function claimOn(state: State, soldier: Soldier, { at, points }: Objective): Ground {
  const { field } = state;
  const runs = turnsLeft(state);
  const holds = (place: Point): boolean => isInHoldingRange(field, place, at);
  const comrades = livingOf(state, soldier.side).filter(({ id }) => id !== soldier.id);
  if (runs === 0) {
    const share = points * 0.25 ** comrades.filter((comrade) => holds(comrade.at)).length;
    return (place) => (holds(place) ? share : 0);
  }

  const march = marchTo(field, at);
  const inchesATurn = INCHES_A_D6 * paceOf(field);
  const inchesLeft = march(soldier.at);
  const ahead = comrades.filter((comrade) => march(comrade.at) < inchesLeft).length;
  const share = points * EACH_COMRADE_AHEAD ** ahead;
  return (place) => {
    const inches = Math.max(march(place) - field.rules.holdingRange, 0);
    const inTime =
      runs === 1
        ? reaches(field.rules.run.success, inches + 1)
        : 1 / (1 + Math.exp((inches - inchesATurn * runs) / 3));
    return (share * inTime) / (1 + PULL * inches);
  };
}
