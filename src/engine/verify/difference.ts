import { pointerTo } from '../../validation/faults.ts';
import type { Fact, LoggedEvent } from '../game/events.ts';
import { unsalted } from '../game/secrets.ts';
import { jcs } from '../record/digest.ts';
import { isObject } from '../record/record.ts';
import { quoted } from './quoting.ts';

interface Difference {
  readonly pointer: string;
  readonly recorded: unknown;
  readonly expected: unknown;
}

const OF_CHANCE = new Set(['card-flipped/data/card', 'card-flipped/secret/card', 'die-rolled/data/face']);

export function isHidden(event: LoggedEvent): boolean {
  return event.sealed !== null && event.secret === null;
}

/** How a recorded event differs from the fact that replay gave. `dealt` is true when the seed drew its cards. */
export function mismatch(event: LoggedEvent, fact: Fact, dealt: boolean): string | undefined {
  if (event.type !== fact.type) return `the rules give "${fact.type}" here, and not ${quoted(event.type)}`;
  if (fact.secret && event.sealed === null) return 'it should have a secret, and has none';
  if (!fact.secret && event.sealed !== null) return 'it is sealed, and should have no secret';

  const found =
    firstDifference(['data'], event.data, fact.data) ??
    (event.secret ? firstDifference(['secret'], unsalted(event), unsalted(fact)) : undefined);
  if (!found) return undefined;

  const { pointer, recorded, expected } = found;
  if (recorded === undefined) return `its ${pointer} is missing`;
  if (expected === undefined) return `it has ${quoted(pointer)}, which the rules do not give`;
  const claim = `its ${pointer} is ${quoted(recorded)}`;
  if (!OF_CHANCE.has(event.type + pointer)) return `${claim}, but the rules give ${quoted(expected)}`;
  if (dealt) return `${claim}, but the deal gives ${quoted(expected)}`;
  return `${claim}, which ${event.type === 'die-rolled' ? 'that die cannot show' : 'is not among the cards that remain'}`;
}

function firstDifference(
  path: readonly string[],
  recorded: unknown,
  expected: unknown,
): Difference | undefined {
  if (recorded !== undefined && expected !== undefined && jcs(recorded) === jcs(expected)) return undefined;
  if (!(isObject(recorded) && isObject(expected)) && !(Array.isArray(recorded) && Array.isArray(expected)))
    return recorded === expected ? undefined : { pointer: pointerTo(path), recorded, expected };

  const [theirs, ours] = [new Map(Object.entries(recorded)), new Map(Object.entries(expected))];
  for (const field of new Set([...ours.keys(), ...theirs.keys()])) {
    const found = firstDifference([...path, field], theirs.get(field), ours.get(field));
    if (found) return found;
  }
  return undefined;
}
