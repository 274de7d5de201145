import type * as engine from '../../engine/game/ruleset.ts';
import type { Command } from './commands.ts';
import type { Event } from './events.ts';
import type { Scenario } from './scenario/scenario.ts';
import type { State } from './state.ts';

/** The types that the rules work with. Views and odds are built on the rules, so `types.ts` adds those. */
export interface RuleShapes extends engine.Shapes {
  scenario: Scenario;
  state: State;
  command: Command;
  event: Event;
}

export type Position = engine.Position<RuleShapes>;
export type Step = engine.Step<RuleShapes>;
export type Table = engine.Table<RuleShapes>;
export type TableEvent = engine.TableEvent<RuleShapes>;
