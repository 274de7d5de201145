import { bestOf } from '../../../engine/simulation/best.ts';
import type { Command } from '../commands.ts';
import { distance, type Point } from '../geometry/point.ts';
import { tallyIn } from '../options/odds.ts';
import { phasesAfter, type Phase } from '../phase.ts';
import { testFor } from '../rules/flip.ts';
import { holderOf } from '../rules/score.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, readyOf, type State } from '../state.ts';
import { attacksBy, nearest, type Attack } from './attacks.ts';
import { strideOf } from './pace.ts';
import { gridOf, postsWithin } from './posts.ts';
import { isClear, marchTo } from './routes.ts';

/** It attacks once a card this high is enough, about two times in three. Runs wait for the twos. */
const FAIR_CARD = 6;
/** The least chance of a kill, less the chance of dying, that is worth an activation. */
const WORTH_TRYING = 0.1;
/** Each soldier weighs up his nearest enemies: all of them, unless there would be more pairs than this. */
const MOST_PAIRS = 400;

/**
 * Looks one move ahead. It waits for fair odds, takes the attack that promises most points, and otherwise makes
 * for an objective or the enemy. It never asks what the enemy might do in reply.
 */
export function greedyMove(position: Position, side: string): Command {
  const { state } = position;
  if (state.turn === 0) return { type: 'deploy' };
  if (state.placement) return { type: 'place', distance: 0 };

  const ready = readyOf(state, side);
  const enemies = livingOf(state, enemyOf(state.field, side));
  const isDue = (soldier: Soldier, phase: Phase): boolean =>
    phase === '2' || testFor(soldier, phase).value <= FAIR_CARD;

  const attacks = ready
    .filter((soldier) => isDue(soldier, state.phase))
    .flatMap((soldier) =>
      attacksBy(state, tallyIn(position), soldier, nearest(enemies, soldier.at, MOST_PAIRS / ready.length)),
    )
    .filter((attack) => gainOf(attack, state.phase, () => 1) >= WORTH_TRYING);
  const attack = bestOf(attacks, (each) => gainOf(each, state.phase, ({ points }) => points + 0.5));
  if (attack) return attack.command;

  for (const soldier of state.phase === '2' ? ready : []) {
    const command = recovery(state, soldier) ?? advance(state, soldier, enemies);
    if (command) return command;
  }
  const until = phasesAfter(state.phase).find((phase) => ready.some((each) => isDue(each, phase)));
  return until ? { type: 'pass', until } : { type: 'pass' };
}

function gainOf({ soldier, target, prospect }: Attack, phase: Phase, worth: (of: Soldier) => number): number {
  const { kill, wound, death } = prospect(phase);
  return (kill + wound / 2) * worth(target) - death * worth(soldier);
}

function recovery(state: State, { id, jammed, pins }: Soldier): Command | undefined {
  if (state.turn === state.field.turns) return undefined;
  if (jammed) return { type: 'unjam', soldier: id };
  return state.field.rally && pins - state.field.rules.pinsLifted >= 3
    ? { type: 'rally', soldier: id }
    : undefined;
}

/** A soldier who alone holds an objective stays. Any other makes for one that is not held, or else the enemy. */
function advance(state: State, soldier: Soldier, enemies: readonly Soldier[]): Command | undefined {
  const { field } = state;
  const without = { ...state, soldiers: state.soldiers.filter((other) => other !== soldier) };
  const wanted = field.objectives.filter(
    (each) => each.points > 0 && holderOf(without, each) !== soldier.side,
  );
  const goal = bestOf(wanted.length > 0 ? wanted : enemies, ({ at }) => -distance(at, soldier.at))?.at;
  if (!goal || (wanted.length > 0 && distance(goal, soldier.at) <= field.rules.holdingRange))
    return undefined;
  const to = isClear(field, soldier.at, goal) ? goal : wayRound(state, soldier, goal);
  return to && { type: 'run', soldier: soldier.id, to: { x: to.x, y: to.y } };
}

function wayRound({ field }: State, soldier: Soldier, goal: Point): Point | undefined {
  const march = marchTo(field, goal);
  const inchesLeft = march(soldier.at);
  return postsWithin(gridOf(field), soldier.at, strideOf(field))
    .map((post) => ({ post, inches: march(post) }))
    .filter(({ inches }) => inches < inchesLeft)
    .sort((a, b) => a.inches - b.inches)
    .find(({ post }) => isClear(field, soldier.at, post))?.post;
}
