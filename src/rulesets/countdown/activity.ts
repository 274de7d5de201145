import type { Action, ActivityReader, Casualty } from '../../engine/game/ruleset.ts';
import type { RuleShapes, Step } from './shapes.ts';
import { soldierOf } from './state.ts';

/** Casualties are counted in this many cells along the table's longer side. */
const CELLS = 14;

function effectOf({ event }: Step): [string, number][] {
  switch (event.type) {
    case 'soldier-moved':
      return [['inches', event.data.distance]];
    case 'soldier-pinned':
      return [['pins', event.data.pins]];
    case 'soldier-wounded':
      return [['wounds', event.data.wounds]];
    case 'soldier-jammed':
      return [['jams', 1]];
    case 'soldier-rallied':
      return [['pins removed', event.data.pins]];
    default:
      return [];
  }
}

function casualtyOf({ event, after }: Step): Casualty[] {
  if (event.type !== 'soldier-killed') return [];
  const { side, at } = soldierOf(after.state, event.data.soldier);
  return [{ side, men: 1, ...at }];
}

/** A command activates at most one soldier, and gives each effect at most once. */
function actions(steps: readonly Step[]): Action[] {
  const [first] = steps;
  if (first?.event.type !== 'declared') return [];
  const { side, command } = first.event.data;
  if (!('soldier' in command)) return [];
  return [
    {
      side,
      type: command.type,
      weapon: command.type === 'shoot' ? soldierOf(first.before.state, command.soldier).weaponId : undefined,
      casualties: steps.flatMap(casualtyOf),
      effects: Object.fromEntries(steps.flatMap(effectOf)),
    },
  ];
}

export const activity: ActivityReader<RuleShapes> = {
  grid: ({ table: { width, depth } }) => ({ width, depth, cell: Math.max(width, depth) / CELLS }),
  actions,
};
