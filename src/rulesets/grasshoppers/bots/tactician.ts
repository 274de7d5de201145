import { remainingIn } from '../../../engine/game/ruleset.ts';
import { bestOf } from '../../../engine/simulation/best.ts';
import type { Command } from '../commands.ts';
import { COMBAT_DECK } from '../rules/decks.ts';
import type { Sight } from '../types.ts';
import { stateSeenIn } from '../view.ts';
import { Outlook } from './outlook.ts';
import { Planner, type Plan } from './plans.ts';
import { Spending } from './spending.ts';
import { fireMission, firstAid, reinforcement } from './support.ts';

/** Comparing every unit of a large squad would make each move slow, so the first few with a plan are compared. */
const COMPARED = 4;

/**
 * Weighs each command in points: the volley by the cards that remain, the fire that each enemy would answer with,
 * and the objectives by the turns that are left. It plays the plan that gains most, and then looks again.
 */
export function tactician({ scenario, view, decks }: Sight): Command {
  if (view.turn === 0) return { type: 'deploy' };
  const outlook = new Outlook(stateSeenIn(scenario, view), remainingIn(decks, COMBAT_DECK));
  return (
    reinforcement(outlook)?.command ??
    firstAid(outlook) ??
    bestOf([fireMission(outlook), ...unitPlans(outlook)], (plan) => plan?.gain ?? 0, 0)?.command ?? {
      type: 'end-turn',
    }
  );
}

function unitPlans(outlook: Outlook): Plan[] {
  const { rules, hand } = outlook.state;
  const spending = new Spending(rules, hand);
  const plans: Plan[] = [];
  for (const unit of outlook.squad) {
    if (unit.acted && (unit.ordered || !spending.order)) continue;
    const plan = new Planner(outlook, unit).plan(spending);
    if (plan && plan.gain > 0) plans.push(plan);
    if (plans.length === COMPARED) break;
  }
  return plans;
}
