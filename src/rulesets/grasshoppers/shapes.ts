import type * as engine from '../../engine/ruleset.ts';
import type { Command, Form } from './commands.ts';
import type { Event } from './events.ts';
import type { Odds } from './odds.ts';
import type { Scenario } from './scenario.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface Grasshoppers {
  scenario: Scenario;
  state: State;
  command: Command;
  event: Event;
  view: View;
  odds: Odds;
  form: Form;
  plan: object;
}

export type Position = engine.Position<Grasshoppers>;
export type Sight = engine.Sight<Grasshoppers>;
export type Step = engine.Step<Grasshoppers>;
export type Table = engine.Table<Grasshoppers>;
export type TableEvent = engine.TableEvent<Grasshoppers>;
