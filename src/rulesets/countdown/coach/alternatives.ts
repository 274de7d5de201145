import { bestOf } from '../../../engine/simulation/best.ts';
import { attacksBy, nearest } from '../bots/attacks.ts';
import { bestRun } from '../bots/manoeuvre.ts';
import type { Command } from '../commands.ts';
import { distance, hundredths } from '../geometry/point.ts';
import { tallyIn } from '../options/odds.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, readyOf, soldierOf } from '../state.ts';
import { bestPlacesFor, redeployment } from './ground.ts';
import { size } from './size.ts';

const MOST_TARGETS = 6;
const MOST_ATTACKS = 5;
/** In place of a pass, this many of the ready soldiers are thought about. */
const MOST_SOLDIERS = 8;
const MOST_RUNNERS = 3;
/** Past this size, it is too slow to ask the judge about many places. */
const LARGE = 2;

/** The attacks that are likeliest to kill, the likeliest first. */
function attacksOf(position: Position, side: string, soldiers: readonly Soldier[]): Command[] {
  const { state } = position;
  const enemies = livingOf(state, enemyOf(state.field, side));
  return soldiers
    .flatMap((soldier) =>
      attacksBy(state, tallyIn(position), soldier, nearest(enemies, soldier.at, MOST_TARGETS)),
    )
    .map(({ command, prospect }) => ({ command, ...prospect(state.phase) }))
    .sort((a, b) => b.kill - b.death - (a.kill - a.death))
    .slice(0, MOST_ATTACKS)
    .map(({ command }) => command);
}

/** For the places that the tactician and the judge like best, and for the nearest objective. */
function runsOf(position: Position, soldier: Soldier): Command[] {
  const { state } = position;
  const usual = bestRun(state, tallyIn(position), soldier);
  const goal = bestOf(state.field.objectives, ({ at }) => -distance(at, soldier.at));
  const places = [
    ...(size(position) > LARGE ? [] : bestPlacesFor(position, soldier, 2)),
    ...(goal ? [goal.at] : []),
  ];
  return [
    ...(usual ? [usual.command] : []),
    ...places.map((to): Command => ({ type: 'run', soldier: soldier.id, to })),
  ];
}

export function alternatives(position: Position, side: string, command: Command): Command[] {
  const { state } = position;
  if (command.type === 'deploy')
    return [...(size(position) > LARGE ? [] : [redeployment(position, side, command)]), { type: 'deploy' }];
  if (state.placement) {
    const inches = distance(state.placement.from, state.placement.to);
    return [0, 0.25, 0.5, 0.75, 1].map((share) => ({ type: 'place', distance: hundredths(share * inches) }));
  }
  if (!('soldier' in command)) {
    const ready = readyOf(state, side).slice(0, MOST_SOLDIERS);
    // A run can wait for the twos, so only a pass in that phase gives one up.
    const runners = state.phase === '2' ? ready.slice(0, MOST_RUNNERS) : [];
    return [...attacksOf(position, side, ready), ...runners.flatMap((soldier) => runsOf(position, soldier))];
  }

  const soldier = soldierOf(state, command.soldier);
  return [
    ...attacksOf(position, side, [soldier]),
    { type: 'pass' },
    ...runsOf(position, soldier),
    { type: 'unjam', soldier: soldier.id },
    { type: 'rally', soldier: soldier.id },
  ];
}
