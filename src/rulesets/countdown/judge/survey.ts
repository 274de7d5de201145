// Measures a position. No fitted number is used here, so the fit measures each of its positions only once.
import { memoize } from '../../../memoize.ts';
import { marchTo } from '../bots/routes.ts';
import { meanRoll } from '../dice.ts';
import { distance, within, type Point } from '../geometry/point.ts';
import { isInside } from '../geometry/polygon.ts';
import { reaches } from '../options/chances.ts';
import { PHASES } from '../phase.ts';
import { isInHoldingRange } from '../rules/score.ts';
import { firstSide, type Field } from '../scenario/field.ts';
import type { State } from '../state.ts';
import { killChancesOf, skillsOn } from './fire.ts';

/** Looking no further keeps the judge quick in the largest game. */
const MOST_TARGETS = 12;

/** 1 for the scenario's first side, and -1 for the second. */
export type Sign = 1 | -1;

interface Attack {
  /** The target's place among the survey's men. */
  readonly target: number;
  /** 1 for his best attack, and far less for one that is a little worse. */
  readonly appeal: number;
}

/** How a man stands to one objective. */
export interface Approach {
  /** On foot, until he is within the holding range. 0 if he is there. */
  readonly inches: number;
  /** The chance that one run takes him there, if he passes his test, and if he fails. */
  readonly inOneRun: number;
  readonly inOneFailedRun: number;
}

export interface Man {
  readonly sign: Sign;
  readonly points: number;
  /** What makes him a target: his points, the man himself, and the objectives that he stands on. */
  readonly stake: number;
  readonly ready: boolean;
  readonly jammed: boolean;
  readonly firepower: number;
  readonly steadiness: number;
  readonly frailty: number;
  /** 0 in the open, a half in light cover, and 1 in heavy. */
  readonly shelter: number;
  readonly inchesToEnemy: number;
  readonly attacks: readonly Attack[];
  /** The most that any of them is worth: the chance of a kill, times the target's `stake`. */
  readonly bestAttack: number;
  /** In the order of the survey's `prizes`. */
  readonly approaches: readonly Approach[];
}

export interface Survey {
  /** The first side's lead in points for kills. */
  readonly lead: number;
  /** The living. */
  readonly men: readonly Man[];
  /** The points of each objective. */
  readonly prizes: readonly number[];
  /** The turns after this one. */
  readonly turnsLeft: number;
  /** The share of the men who have acted in this turn. */
  readonly actedShare: number;
  /** How many sides have yet to deploy. */
  readonly undeployed: number;
  /** Whose move it is, and who declares first in each phase. Both are 0 during deployment. */
  readonly mover: number;
  readonly initiative: number;
  /** How far the countdown has gone, from 0 in the aces to 1 in the twos. */
  readonly lateness: number;
  /** The mean inches of a successful run. */
  readonly run: number;
}

interface Place {
  readonly shelter: number;
  /** The points of the objectives that are held from here. */
  readonly held: number;
  readonly approaches: readonly Approach[];
}

function approachTo(field: Field, from: Point, objective: Point): Approach {
  if (isInHoldingRange(field, from, objective)) return { inches: 0, inOneRun: 1, inOneFailedRun: 1 };
  const { holdingRange, run } = field.rules;
  const inches = marchTo(field, objective)(from) - holdingRange;
  return { inches, inOneRun: reaches(run.success, inches), inOneFailedRun: reaches(run.failure, inches) };
}

const placesOn = memoize((field: Field) =>
  memoize((at: Point): Place => {
    const cover = field.cover.filter((piece) => isInside(piece, at));
    const held = field.objectives.filter((objective) => isInHoldingRange(field, at, objective.at));
    return {
      shelter: Math.max(0, ...cover.map(({ kind }) => (kind === 'heavy' ? 1 : 0.5))),
      held: held.reduce((sum, { points }) => sum + points, 0),
      approaches: field.objectives.map((objective) => approachTo(field, at, objective.at)),
    };
  }),
);

export function surveyOf(state: State): Survey {
  const { field, soldiers } = state;
  const first = firstSide(field);
  const signOf = (side: string | null): Sign => (side === first ? 1 : -1);
  const [placeOf, skillOf] = [placesOn(field), skillsOn(field)];
  const deployed = state.turn > 0;
  const turnsLeft = field.turns - Math.max(state.turn, 1);
  const living = soldiers.filter(({ alive }) => alive);
  const actedShare = living.filter(({ activated }) => activated).length / living.length;
  const time = turnsLeft + 1 - actedShare;
  const targets = living.map((soldier, index) => ({
    soldier,
    index,
    stake: soldier.points + 0.1 + time / (1 + time) + placeOf(soldier.at).held / (1 + time),
  }));

  const men = targets.map(({ soldier, stake }): Man => {
    const killChance = killChancesOf(field, soldier);
    const enemies = targets
      .filter((other) => other.soldier.side !== soldier.side)
      .map((enemy) => ({ enemy, inches: distance(soldier.at, enemy.soldier.at) }));
    if (enemies.length > MOST_TARGETS) enemies.sort((a, b) => a.inches - b.inches).splice(MOST_TARGETS);
    const inchesToEnemy = enemies.reduce((least, { inches }) => Math.min(least, inches), Infinity);
    const worths = enemies
      .map(({ enemy, inches }) => ({
        target: enemy.index,
        worth: enemy.stake * killChance(enemy.soldier, inches, within(inches, inchesToEnemy)),
      }))
      .filter(({ worth }) => worth > 0);
    const bestAttack = worths.reduce((best, { worth }) => Math.max(best, worth), 0);
    const attacks = worths.map(({ target, worth }) => {
      const share = worth / bestAttack;
      return { target, appeal: share * share * share };
    });
    const { firepower, steadiness, frailty } = skillOf(soldier);
    const { shelter, approaches } = placeOf(soldier.at);
    return {
      sign: signOf(soldier.side),
      points: soldier.points,
      stake,
      ready: !soldier.activated,
      jammed: soldier.jammed,
      firepower,
      steadiness,
      frailty,
      shelter,
      inchesToEnemy,
      attacks,
      bestAttack,
      approaches,
    };
  });

  return {
    lead: soldiers.reduce((sum, { alive, side, points }) => (alive ? sum : sum - signOf(side) * points), 0),
    men,
    prizes: field.objectives.map(({ points }) => points),
    turnsLeft,
    actedShare,
    undeployed: deployed ? 0 : 1 + Number(state.declarer === first),
    mover: deployed ? signOf(state.declarer) : 0,
    initiative: deployed ? signOf(state.initiative) : 0,
    lateness: PHASES.indexOf(state.phase) / (PHASES.length - 1),
    run: meanRoll(field.rules.run.success),
  };
}
