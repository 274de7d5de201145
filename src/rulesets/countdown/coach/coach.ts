import type { Coach } from '../../../engine/game/ruleset.ts';
import { percent } from '../../../text/words.ts';
import type { Command } from '../commands.ts';
import { inchesText, rounded } from '../geometry/point.ts';
import { odds } from '../options/odds.ts';
import { phaseName } from '../phase.ts';
import { sideOf } from '../scenario/field.ts';
import { goalText } from '../scenario/landmarks.ts';
import type { Position } from '../shapes.ts';
import { soldierOf } from '../state.ts';
import type { Countdown } from '../types.ts';
import { alternatives } from './alternatives.ts';

/** The soldiers and pieces of terrain in a scenario of the usual size. */
const USUAL_PIECES = 30;

function describe({ state }: Position, side: string, command: Command): string {
  const man = (id: string): string => soldierOf(state, id).label;
  const force = `The ${sideOf(state.field, side).name} side`;
  switch (command.type) {
    case 'deploy':
      return `${force} deploys${command.positions?.length ? ' on ground of its choosing' : ' as it stands'}`;
    case 'run':
      return `${man(command.soldier)} runs for ${goalText(state.field, rounded(command.to))}`;
    case 'shoot':
      return `${man(command.soldier)} fires at ${man(command.target)}`;
    case 'charge':
      return `${man(command.soldier)} charges ${man(command.target)}`;
    case 'unjam':
      return `${man(command.soldier)} clears his jam`;
    case 'rally':
      return `${man(command.soldier)} rallies`;
    case 'pass':
      return `${force} passes${command.until ? ` until the ${phaseName(command.until)}` : ''}`;
    case 'place':
      return `${force} stops the runner after ${inchesText(command.distance)}`;
    case 'concede':
      return `${force} concedes`;
  }
}

/** "a 41% chance of a kill". Undefined for a command that flips no card. */
function prospectOf(position: Position, command: Command): string | undefined {
  const chances = odds(position, command);
  if (!chances) return undefined;
  if (command.type === 'run') return `a ${percent(chances.success)} chance of passing its test`;
  const risk = chances.death > 0 ? ` and a ${percent(chances.death)} chance of death` : '';
  return `a ${percent(chances.kill)} chance of a kill${risk}`;
}

function compare(position: Position, better: Command, made: Command): string | undefined {
  const { state } = position;
  const had = prospectOf(position, made);
  const kind = made.type === 'shoot' ? 'shot' : made.type;
  if ('target' in better) {
    const attack = `${better.type === 'shoot' ? 'Firing at' : 'Charging'} ${soldierOf(state, better.target).label}`;
    return `${attack} had ${prospectOf(position, better)}${had ? `; this ${kind} had ${had}` : ''}.`;
  }
  if (!had) return undefined;
  const waiting =
    better.type === 'pass' && state.phase !== '2' ? ', and a later phase needs a lower card' : '';
  return `This ${kind} had ${had}${waiting}.`;
}

export const coach: Coach<Countdown> = {
  alternatives,
  size: ({ state }) => Math.max((state.soldiers.length + state.field.terrain.length) / USUAL_PIECES, 1) ** 2,
  describe,
  compare,
};
