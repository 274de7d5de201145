import type { Planner } from '../../../engine/game/ruleset.ts';
import type { Command } from '../commands.ts';
import type { Position, Step } from '../shapes.ts';
import type { Countdown } from '../types.ts';
import { planFaults, planSchema, type Plan } from './plan.ts';
import { planProgress, stepDue } from './progress.ts';
import { planWarnings } from './warnings.ts';

/** It passes one phase at a time. A standing pass (C9) would still bind the side once the plan was replaced. */
function next(now: Position, side: string, plan: Plan, since: readonly Step[]): Command {
  const { results } = planProgress(side, plan, since);
  return plan.steps[stepDue(now, side, plan, results)]?.command ?? { type: 'pass' };
}

export const planner: Planner<Countdown> = {
  schema: planSchema,
  faults: planFaults,
  warnings: planWarnings,
  progress: planProgress,
  next,
};
