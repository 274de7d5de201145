import { intentOf } from './rules/intent.ts';
import { firstSide, sideOf } from './scenario/field.ts';
import { soldierOf, type State } from './state.ts';

/** Whose the next card or die is, and against whom. */
export function occasionOf(state: State, purpose: string): string | undefined {
  const { command, field, turn } = state;
  if (purpose === 'initiative')
    return `Turn ${turn}: on a 1, the ${sideOf(field, firstSide(field)).name} side declares first.`;
  if (!command || !('soldier' in command)) return undefined;
  if (purpose === 'test') return `${intentOf(state, command)}.`;

  const actor = soldierOf(state, command.soldier).label;
  if (!('target' in command)) return `How far ${actor} runs.`;
  const target = soldierOf(state, command.target).label;
  switch (purpose) {
    case 'charge':
      return `How far ${actor} charges at ${target}.`;
    case 'pins':
      return `The pins that ${actor} puts on ${target}.`;
    case 'wound':
      return `The wound that ${actor} gives ${target}.`;
    case 'gurkha':
      return `${target}, a gurkha, fights back against ${actor}.`;
    default:
      return undefined;
  }
}
