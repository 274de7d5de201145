import type { Form } from './options/forms.ts';
import type { Odds } from './options/odds.ts';
import type { Plan } from './plans/plan.ts';
import type { RuleShapes } from './shapes.ts';
import type { View } from './view.ts';

export interface Countdown extends RuleShapes {
  view: View;
  odds: Odds;
  form: Form;
  plan: Plan;
}
