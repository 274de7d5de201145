import type { PlanWarning } from '../../../engine/game/planner.ts';
import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import { isLower, phaseName, type Phase } from '../phase.ts';
import { checkActivation } from '../rules/check.ts';
import type { Position } from '../shapes.ts';
import { soldierOf, type State } from '../state.ts';
import type { Plan } from './plan.ts';

/** C5 and C9: why the side may not be asked to move in a phase. */
function checkPhase(state: State, side: string, phase: Phase): Refusal | undefined {
  if (isLower(state.phase, phase)) return refuse('phase-gone', 'C5', `The ${phaseName(phase)} have gone.`);
  const standing = state.standingPasses.find((each) => each.side === side);
  if (!standing || !isLower(standing.until, phase)) return undefined;
  const detail = `You have passed until ${phaseName(standing.until)}, so this is played only if the enemy acts first.`;
  return refuse('standing-pass', 'C9', detail);
}

/** Judges each step as an order is judged, on the table as it stands. */
export function planWarnings({ state }: Position, side: string, { steps }: Plan): PlanWarning[] {
  const firstSteps = new Map<string, number>();

  /** C8: a soldier's second step is only his fallback. */
  function checkUnspent(soldier: string): Refusal | undefined {
    const first = firstSteps.get(soldier);
    if (first === undefined) return undefined;
    const detail = `${soldierOf(state, soldier).label} already acts in step ${first + 1}, so this is played only if that is skipped.`;
    return refuse('already-activated', 'C8', detail);
  }

  return steps.flatMap(({ phase, command }, step) => {
    const refusal =
      checkActivation(state, side, command) ??
      checkUnspent(command.soldier) ??
      checkPhase(state, side, phase);
    if (refusal) return [{ step, ...refusal }];
    firstSteps.set(command.soldier, step);
    return [];
  });
}
