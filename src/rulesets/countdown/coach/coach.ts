import type { Coach } from '../../../engine/game/ruleset.ts';
import type { Command, CommandOf } from '../commands.ts';
import { distance, inchesText, rounded } from '../geometry/point.ts';
import { phaseName } from '../phase.ts';
import { sideOf } from '../scenario/field.ts';
import { goalText, placeText } from '../scenario/landmarks.ts';
import type { Position } from '../shapes.ts';
import { soldierOf, type State } from '../state.ts';
import type { Countdown } from '../types.ts';
import { alternatives } from './alternatives.ts';
import { compare } from './compare.ts';
import { size } from './size.ts';

function deploymentText(state: State, { positions = [] }: CommandOf<'deploy'>): string {
  const [first] = positions;
  if (!first) return ' as it stands';
  return `, with ${soldierOf(state, first.soldier).label} ${placeText(state.field, rounded(first.at))}`;
}

function describe({ state }: Position, side: string, command: Command): string {
  const man = (id: string): string => soldierOf(state, id).label;
  const force = `The ${sideOf(state.field, side).name} side`;
  switch (command.type) {
    case 'deploy':
      return `${force} deploys${deploymentText(state, command)}`;
    case 'run': {
      const to = rounded(command.to);
      const inches = Math.round(distance(soldierOf(state, command.soldier).at, to));
      return `${man(command.soldier)} runs for ${goalText(state.field, to)}, ${inchesText(inches)} away`;
    }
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

export const coach: Coach<Countdown> = {
  alternatives,
  drawnFor: (command, purpose) => ('soldier' in command && purpose !== 'initiative' ? command.soldier : ''),
  size,
  describe,
  compare,
};
