import type { Planner } from '../../../engine/game/ruleset.ts';
import type { Command } from '../commands.ts';
import { isLower } from '../phase.ts';
import { check } from '../rules/check.ts';
import type { Position, Step } from '../shapes.ts';
import type { Countdown } from '../types.ts';
import { planFaults, planSchema, type Plan } from './plan.ts';

function handsBack(_now: Position, side: string, plan: Plan, since: readonly Step[]): boolean {
  return since.some(({ event }) => {
    switch (event.type) {
      case 'phases-ended':
        return true;
      case 'placement-owed':
        return event.data.side === side;
      case 'soldier-pinned':
      case 'soldier-wounded':
      case 'soldier-killed':
        return plan.handBackIf?.includes(event.data.soldier) ?? false;
      default:
        return false;
    }
  });
}

/** The first step from `start` on that is of this phase, and legal. Otherwise -1. */
function stepDue(position: Position, side: string, plan: Plan, start: number): number {
  return plan.steps.findIndex(
    ({ phase, command }, index) =>
      index >= start && phase === position.state.phase && !check(position, side, command),
  );
}

/** How many of the plan's steps have been played or skipped. It is worked out afresh from each move that the side has made since. */
function stepsSpent(side: string, plan: Plan, since: readonly Step[]): number {
  let spent = 0;
  for (const { before, event } of since) {
    if (event.type !== 'declared' || event.data.side !== side) continue;
    const due = stepDue(before, side, plan, spent);
    const lastReached = plan.steps.findLastIndex(({ phase }) => !isLower(phase, before.state.phase));
    spent = Math.max(spent, (due >= 0 ? due : lastReached) + 1);
  }
  return spent;
}

function next(now: Position, side: string, plan: Plan, since: readonly Step[]): Command {
  const due = plan.steps[stepDue(now, side, plan, stepsSpent(side, plan, since))];
  if (due) return due.command;
  const until = plan.steps.find(({ phase }) => isLower(phase, now.state.phase))?.phase ?? '2';
  return isLower(until, now.state.phase) ? { type: 'pass', until } : { type: 'pass' };
}

export const planner: Planner<Countdown> = { schema: planSchema, faults: planFaults, handsBack, next };
