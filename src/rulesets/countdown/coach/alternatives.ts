import { attacksBy, nearest } from '../bots/attacks.ts';
import { bestRun } from '../bots/manoeuvre.ts';
import type { Command } from '../commands.ts';
import { distance, hundredths } from '../geometry/point.ts';
import { tallyIn } from '../options/odds.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, readyOf, soldierOf } from '../state.ts';

const MOST_TARGETS = 6;
const MOST_ATTACKS = 5;
/** In place of a pass, this many of the ready soldiers are thought about. */
const MOST_SOLDIERS = 8;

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

/** For the best ground, and for the nearest objectives. */
function runsOf(position: Position, soldier: Soldier): Command[] {
  const { state } = position;
  const best = bestRun(state, tallyIn(position), soldier);
  const goals = state.field.objectives
    .toSorted((a, b) => distance(a.at, soldier.at) - distance(b.at, soldier.at))
    .slice(0, 2);
  return [
    ...(best ? [best.command] : []),
    ...goals.map(({ at: { x, y } }): Command => ({ type: 'run', soldier: soldier.id, to: { x, y } })),
  ];
}

export function alternatives(position: Position, side: string, command: Command): Command[] {
  const { state } = position;
  if (state.turn === 0) return [{ type: 'deploy' }];
  if (state.placement) {
    const inches = distance(state.placement.from, state.placement.to);
    return [0, 0.25, 0.5, 0.75, 1].map((share) => ({ type: 'place', distance: hundredths(share * inches) }));
  }
  if (!('soldier' in command)) return attacksOf(position, side, readyOf(state, side).slice(0, MOST_SOLDIERS));

  const soldier = soldierOf(state, command.soldier);
  return [
    ...attacksOf(position, side, [soldier]),
    ...runsOf(position, soldier),
    { type: 'unjam', soldier: soldier.id },
    { type: 'rally', soldier: soldier.id },
    { type: 'pass' },
  ];
}
