import { pick, type Random } from '../../../engine/chance/chance.ts';
import type { Command } from '../commands.ts';
import { distance, hundredths, rounded } from '../geometry/point.ts';
import { phasesAfter } from '../phase.ts';
import { check } from '../rules/check.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import { livingOf, readyOf } from '../state.ts';

const TRIES = 20;

/** Picks a kind of command, and then who does it and to what, until it has a legal one. */
export function randomMove(position: Position, side: string, random: Random): Command {
  const { state } = position;
  if (state.turn === 0) return { type: 'deploy' };
  if (state.placement) {
    const { from, to } = state.placement;
    return { type: 'place', distance: hundredths(random() * distance(from, to)) };
  }

  for (let tries = 0; tries < TRIES; tries++) {
    const command = anyCommand(position, side, random);
    if (!check(position, side, command)) return command;
  }
  return { type: 'pass' };
}

function anyCommand(position: Position, side: string, random: Random): Command {
  const { state } = position;
  const { field } = state;
  const soldier = pick(readyOf(state, side), random()).id;
  const type = pick(['run', 'shoot', 'charge', 'unjam', 'rally', 'pass'] as const, random());
  switch (type) {
    case 'run':
      return { type, soldier, to: rounded({ x: random() * field.width, y: random() * field.depth }) };
    case 'shoot':
    case 'charge':
      return { type, soldier, target: pick(livingOf(state, enemyOf(field, side)), random()).id };
    case 'unjam':
    case 'rally':
      return { type, soldier };
    case 'pass':
      return pick([{ type }, ...phasesAfter(state.phase).map((until) => ({ type, until }))], random());
  }
}
