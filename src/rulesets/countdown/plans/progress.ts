import type { PlanProgress, PlanStop, StepResult } from '../../../engine/game/planner.ts';
import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import { jcs } from '../../../engine/record/digest.ts';
import type { Command } from '../commands.ts';
import { commentary } from '../commentary.ts';
import { isLower, phaseName } from '../phase.ts';
import { check } from '../rules/check.ts';
import type { Position, Step } from '../shapes.ts';
import { soldierOf } from '../state.ts';
import type { Plan } from './plan.ts';

type Results = (StepResult | undefined)[];

const MOVED_BY_HAND = refuse('moved-by-hand', 'C7', 'You made another move yourself.');

/** The first step that is still to play, is of this phase, and is legal. Otherwise -1. */
export function stepDue(
  position: Position,
  side: string,
  { steps }: Plan,
  results: PlanProgress['results'],
): number {
  return steps.findIndex(
    ({ phase, command }, index) =>
      !results[index] && phase === position.state.phase && !check(position, side, command),
  );
}

function stopAt({ seq, event, before }: Step, side: string, plan: Plan): PlanStop | undefined {
  const man = (id: string): string => soldierOf(before.state, id).label;
  switch (event.type) {
    case 'phases-ended':
      return { code: 'turn-ended', seq, detail: `Turn ${event.data.turn} ended.` };
    case 'placement-owed': {
      const detail = `${man(event.data.soldier)} flipped a joker, and you had to place him.`;
      return event.data.side === side ? { code: 'placement-owed', seq, detail } : undefined;
    }
    case 'soldier-pinned':
    case 'soldier-wounded':
    case 'soldier-killed': {
      const detail = `${man(event.data.soldier)} was ${event.type.replace('soldier-', '')}, so it handed back as you asked.`;
      return plan.handBackIf?.includes(event.data.soldier) ? { code: event.type, seq, detail } : undefined;
    }
    default:
      return undefined;
  }
}

const AFTER_ACTIVATION = new Set(['declared', 'side-passed', 'phase-started', 'phases-ended']);

/** The commentary on an activation, from the steps that follow its declaration. */
function accountOf(following: readonly Step[]): string {
  const end = following.findIndex(({ event }) => AFTER_ACTIVATION.has(event.type));
  return following
    .slice(0, end < 0 ? undefined : end)
    .map(commentary)
    .join(' ');
}

function skipped(seq: number, refusal: Refusal): StepResult {
  return { outcome: 'skipped', seq, ...refusal };
}

/** The side had its move. That settles the steps of this phase up to the one that was due, or else all of them. */
function settleMove(
  results: Results,
  { seq, before }: Step,
  side: string,
  plan: Plan,
  made?: { command: Command; account: () => string },
): void {
  const due = stepDue(before, side, plan, results);
  plan.steps.forEach(({ phase, command }, index) => {
    if (results[index] || phase !== before.state.phase || (due >= 0 && index > due)) return;
    results[index] =
      index === due && made && jcs(made.command) === jcs(command)
        ? { outcome: 'played', seq, detail: made.account() }
        : skipped(seq, check(before, side, command) ?? MOVED_BY_HAND);
  });
}

function settleGonePhases(results: Results, { seq, after }: Step, { steps }: Plan): void {
  steps.forEach(({ phase }, index) => {
    if (results[index] || !isLower(after.state.phase, phase)) return;
    const detail = `The ${phaseName(phase)} went by with no move for the plan to make.`;
    results[index] = skipped(seq, refuse('phase-gone', 'C5', detail));
  });
}

/** What has become of a plan. It is worked out afresh from all that has happened since it was left. */
export function planProgress(side: string, plan: Plan, since: readonly Step[]): PlanProgress {
  const results: Results = plan.steps.map(() => undefined);
  for (const [index, step] of since.entries()) {
    const stop = stopAt(step, side, plan);
    if (stop) return { results, stop };
    const { type, data } = step.event;
    if (type === 'declared' && data.side === side && data.command.type !== 'concede') {
      const account = (): string => accountOf(since.slice(index + 1));
      settleMove(results, step, side, plan, { command: data.command, account });
    }
    if (type === 'side-passed' && data.side === side && data.cause === 'nobody-left')
      settleMove(results, step, side, plan);
    if (type === 'declared' || type === 'phase-started') settleGonePhases(results, step, plan);
  }
  return { results };
}
