import type * as engine from '../../engine/ruleset.ts';
import type { Command } from './commands.ts';
import type { CountdownEvent } from './events.ts';
import type { Form } from './forms.ts';
import type { Odds } from './odds.ts';
import type { Plan } from './plan.ts';
import type { Scenario } from './scenario.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface Countdown {
  scenario: Scenario;
  state: State;
  command: Command;
  event: CountdownEvent;
  view: View;
  odds: Odds;
  form: Form;
  plan: Plan;
}

export type Position = engine.Position<Countdown>;
export type Table = engine.Table<Countdown>;
export type TableEvent = engine.TableEvent<Countdown>;
export type Step = engine.Step<Countdown>;
