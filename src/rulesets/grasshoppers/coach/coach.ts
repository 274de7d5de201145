import { cardName } from '../../../engine/chance/cards.ts';
import type { Coach } from '../../../engine/game/ruleset.ts';
import { aChanceOf, capitalised } from '../../../text/words.ts';
import type { Command } from '../commands.ts';
import { odds } from '../options/odds.ts';
import { paymentFor } from '../rules/hand.ts';
import type { Position } from '../shapes.ts';
import type { Grasshoppers } from '../types.ts';
import { alternatives } from './alternatives.ts';

/** The units on a table of the usual size. */
const USUAL_UNITS = 8;
/** Even a table with one unit takes this much work. */
const LEAST_SIZE = 0.7;

function deedOf(command: Command): string {
  switch (command.type) {
    case 'deploy':
      return 'the squad deploys';
    case 'move':
      return `${command.unit} moves to ${command.to}`;
    case 'fire':
      return `${command.unit} fires at ${command.target}`;
    case 'dig-in':
      return `${command.unit} digs in`;
    case 'reload':
      return `${command.unit} reloads`;
    case 'reinforce':
      return `${command.reserve} comes on at ${command.to}`;
    case 'order':
      return `${command.unit} is ordered to act again`;
    case 'medic':
      return `the medic treats ${command.unit}`;
    case 'mortar':
      return `the mortar fires at ${command.at}`;
    case 'end-turn':
      return 'the squad ends its turn';
    case 'concede':
      return 'the squad concedes';
  }
}

function describe(_position: Position, _side: string, command: Command): string {
  const payment = paymentFor(command);
  return capitalised(deedOf(command)) + (payment ? `, with the ${cardName(payment.card)}` : '');
}

/** "a 41% chance of a kill". Undefined unless the command is a volley. */
function prospectOf(position: Position, command: Command): string | undefined {
  const none = odds(position, command)?.casualties[0];
  return none === undefined ? undefined : `${aChanceOf(1 - none)} of a kill`;
}

function compare(position: Position, better: Command, made: Command): string | undefined {
  const had = prospectOf(position, made);
  if (better.type === 'fire')
    return `Firing at ${better.target} had ${prospectOf(position, better)}${had ? `; this volley had ${had}` : ''}.`;
  return had && `This volley had ${had}.`;
}

export const coach: Coach<Grasshoppers> = {
  alternatives,
  drawnFor: (command) => (command.type === 'fire' ? `fire ${command.unit}` : command.type),
  size: ({ state }) => Math.max(state.units.length / USUAL_UNITS, LEAST_SIZE),
  describe,
  compare,
};
