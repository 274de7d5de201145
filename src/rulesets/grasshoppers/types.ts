import type * as engine from '../../engine/game/ruleset.ts';
import type { Form } from './commands.ts';
import type { Odds } from './options/odds.ts';
import type { RuleShapes } from './shapes.ts';
import type { View } from './view.ts';

export interface Grasshoppers extends RuleShapes {
  view: View;
  odds: Odds;
  form: Form;
  plan: object;
}

export type Sight = engine.Sight<Grasshoppers>;
