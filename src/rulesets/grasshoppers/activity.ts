import type { Action, ActivityReader, Casualty } from '../../engine/game/ruleset.ts';
import { columnOf, rowOf, SIZE } from './scenario/grid.ts';
import type { RuleShapes, Step } from './shapes.ts';
import { unitNamed } from './state.ts';
import { ENEMY, SQUAD } from './unit.ts';

/** The action that an event begins, if it begins one. A unit's profile stands for its weapon. */
function begunBy({ event, before }: Step): Pick<Action, 'side' | 'type' | 'weapon'> | undefined {
  const by = (unit: string, type: string): Pick<Action, 'side' | 'type'> => ({
    side: unitNamed(before.state, unit).side,
    type,
  });
  switch (event.type) {
    case 'volley-begun': {
      const { firer, attack } = event.data;
      if (firer === null) return undefined;
      return { ...by(firer, attack), weapon: unitNamed(before.state, firer).profile.id };
    }
    case 'strike-fell':
    case 'strike-failed':
      return { side: event.data.side, type: 'mortar', weapon: 'mortar' };
    case 'unit-moved':
      return by(event.data.unit, 'move');
    case 'unit-dug-in':
      return by(event.data.unit, 'dig-in');
    case 'unit-reloaded':
      return by(event.data.unit, 'reload');
    case 'unit-ordered':
      return { side: SQUAD, type: 'order' };
    case 'man-recovered':
      return { side: SQUAD, type: 'medic' };
    case 'reserve-arrived':
      return { side: SQUAD, type: 'reinforce' };
    case 'contact-arrived':
      return { side: ENEMY, type: 'contact' };
    case 'unit-melted-away':
      return { side: ENEMY, type: 'melt-away' };
    default:
      return undefined;
  }
}

function effectOf({ event }: Step): [string, number] | undefined {
  switch (event.type) {
    case 'hits-scored':
      return ['hits', event.data.hits.length];
    case 'volley-misfired':
      return ['misfires', 1];
    case 'strike-failed':
      return ['duds', 1];
    case 'unit-moved':
      return ['squares', event.data.via.length + 1];
    case 'reserve-arrived':
    case 'contact-arrived':
      return ['men', event.data.men];
    default:
      return undefined;
  }
}

function casualtyOf({ event, before }: Step): Casualty[] {
  if (event.type !== 'casualties-taken') return [];
  const { side, square } = unitNamed(before.state, event.data.unit);
  return [{ side, men: event.data.men, x: columnOf(square) - 0.5, y: rowOf(square) - 0.5 }];
}

/** One command can hold many actions, since ending the turn plays all of the enemy's. */
function actions(steps: readonly Step[]): Action[] {
  const found: (Action & { casualties: Casualty[]; effects: Record<string, number> })[] = [];
  for (const step of steps) {
    const begun = begunBy(step);
    if (begun) found.push({ ...begun, casualties: [], effects: {} });
    const action = found.at(-1);
    if (!action) continue;
    action.casualties.push(...casualtyOf(step));
    const [effect, amount = 0] = effectOf(step) ?? [];
    if (effect) action.effects[effect] = (action.effects[effect] ?? 0) + amount;
  }
  return found;
}

export const activity: ActivityReader<RuleShapes> = {
  grid: () => ({ width: SIZE, depth: SIZE, cell: 1 }),
  actions,
};
