import { capitalised } from '../../text/words.ts';
import type { TableEvent } from './shapes.ts';
import type { State } from './state.ts';

const OCCASIONS = new Map([
  ['event', "The turn's event."],
  ['contact', 'Which enemy unit arrives.'],
  ['contact-place', 'Where the new enemy unit arrives.'],
  ['mortar-aim', "Where the squad's mortar falls."],
  ['strike-place', "Where the enemy's mortar falls."],
]);

/** Whose the next card is, and against whom. */
export function occasionOf(state: State, purpose: string, events: readonly TableEvent[]): string | undefined {
  if (purpose === 'hand') return `Card ${state.hand.length + 1} of your hand for turn ${state.turn}.`;
  if (purpose === 'fire' || purpose === 'defence') return inVolley(state, purpose, events);
  const last = events.findLast((event) => event.type === 'unit-activated');
  return purpose === 'enemy-action' && last ? `What ${last.data.unit} does.` : OCCASIONS.get(purpose);
}

function inVolley(
  { volley }: State,
  purpose: 'fire' | 'defence',
  events: readonly TableEvent[],
): string | undefined {
  if (!volley) return undefined;
  const { attack, firer, target, fireCards, defenceCards } = volley;
  const flipped = events
    .slice(events.findLastIndex(({ type }) => type === 'volley-begun'))
    .filter((event) => event.type === 'card-flipped' && event.data.purpose === purpose).length;
  const attacker = firer ?? 'the mortar';
  const verb = attack === 'return-fire' ? 'returns fire' : 'fires';
  return capitalised(
    purpose === 'fire'
      ? `${attacker} ${verb} at ${target}: card ${flipped + 1} of ${fireCards}.`
      : `${target} defends against ${attacker}: card ${flipped + 1} of ${defenceCards}.`,
  );
}
