import { parse } from '../../validation/faults.ts';
import { commonEvents, type LoggedEvent, type Setup } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import type { Ruleset } from '../game/ruleset.ts';
import { open } from '../game/seats.ts';
import type { Decision } from '../game/table.ts';
import { DIGEST } from './links.ts';
import { faultText, quoted } from './quoting.ts';

/** What the engine decides, or the reason that the service would have rejected the request before that. */
export type Ruling = Decision | string;

/** Opens the game that a `game-created` dewriters. Only the scenario's shape is judged, as limits may change. */
export function opening(gameId: string, ruleset: Ruleset, event: LoggedEvent): Ruling {
  const setup = parse(commonEvents['game-created'], event.data);
  if (setup.faults) return faultText(setup.faults, ['data']);
  const scenario = parse(ruleset.schemas.scenario, setup.value.scenario);
  if (scenario.faults) return faultText(scenario.faults, ['data', 'scenario']);

  const writer = open(gameId, ruleset, { ...setup.value, scenario: scenario.value }, event.at);
  return flawInCommitment(setup.value) ?? flawInSeats(writer.game) ?? writer;
}

function flawInCommitment({ chance, commitment }: Setup): string | undefined {
  if (chance === 'reported') return commitment === null ? undefined : 'a reported game has no commitment';
  return DIGEST.test(commitment ?? '') ? undefined : 'a seeded game needs a commitment of 64 hex digits';
}

function flawInSeats({ seats, setup }: Game): string | undefined {
  const sides = new Set(seats.map(({ side }) => side));
  if (sides.size === 0 || sides.size < seats.length) return 'its scenario does not name each side once';
  const stray = setup.reservations.find(({ side }) => !sides.delete(side));
  if (stray) return `it reserves ${quoted(stray.side)}, which is not a seat or is reserved twice`;
  if (setup.rated && (setup.chance !== 'seeded' || seats.length !== 2))
    return 'only a seeded game of two seats can be rated';
  return undefined;
}
