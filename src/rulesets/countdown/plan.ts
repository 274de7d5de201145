import { z } from 'zod';
import { fault, type Fault } from '../../engine/faults.ts';
import type { Planner } from '../../engine/ruleset.ts';
import { overLimit, pieceIdSchema } from '../../engine/scenario.ts';
import { check } from './check.ts';
import { activationSchemas, type Command } from './commands.ts';
import { firstSide } from './field.ts';
import { isLower, phaseName, phaseSchema } from './phase.ts';
import type { Countdown, Position, Step } from './shapes.ts';
import { findSoldier, type State } from './state.ts';

const MAX_STEPS = 500;
const MAX_WATCHED = 200;

const plannedCommandSchema = z
  .discriminatedUnion('type', activationSchemas)
  .meta({ id: 'CountdownActivation', description: 'A command that activates a soldier.' });

const stepSchema = z
  .strictObject({ phase: phaseSchema, command: plannedCommandSchema })
  .meta({ id: 'CountdownPlanStep', description: 'An activation, and the phase to make it in.' });

const planSchema = z
  .strictObject({
    steps: z
      .array(stepSchema)
      .describe(
        'In order, from high phases to low. A step is skipped if it is refused when its moment comes.',
      ),
    handBackIf: z
      .array(pieceIdSchema)
      .optional()
      .describe('Soldiers of either side. The plan stops if one of them is pinned, wounded or killed.'),
  })
  .meta({
    id: 'CountdownPlan',
    description:
      'What a side will do for the rest of this turn. The service passes for it between the steps.',
  });

export type Plan = z.infer<typeof planSchema>;

function faults({ state }: Position, side: string, plan: Plan): Fault[] {
  const { steps, handBackIf = [] } = plan;
  const tooLarge = [
    ...overLimit(['steps'], steps.length, MAX_STEPS, 'steps'),
    ...overLimit(['handBackIf'], handBackIf.length, MAX_WATCHED, 'soldiers'),
  ];
  if (tooLarge.length > 0) return tooLarge;
  if (state.turn === 0 && (side === state.declarer || side !== firstSide(state.field)))
    return [fault([], 'a plan cannot deploy, so do that first')];
  if (state.placement?.side === side) return [fault([], 'a plan cannot place a runner, so do that first')];

  return [
    ...steps.flatMap(({ phase, command }, index) => {
      const path = ['steps', index];
      const previous = steps[index - 1]?.phase;
      const outOfOrder = previous && isLower(previous, phase);
      return [
        ...(outOfOrder
          ? [fault([...path, 'phase'], `comes before the ${phaseName(previous)} of the step above`)]
          : []),
        ...idFaults(
          state,
          [...path, 'command', 'soldier'],
          command.soldier,
          (of) => of !== side && 'is an enemy',
        ),
        ...('target' in command
          ? idFaults(
              state,
              [...path, 'command', 'target'],
              command.target,
              (of) => of === side && 'is not an enemy',
            )
          : []),
      ];
    }),
    ...handBackIf.flatMap((id, index) => idFaults(state, ['handBackIf', index], id, () => false)),
  ];
}

function idFaults(
  state: State,
  path: PropertyKey[],
  id: string,
  wrongSide: (side: string) => string | false,
): Fault[] {
  const soldier = findSoldier(state, id);
  const detail = soldier ? wrongSide(soldier.side) : 'is not a soldier in this game';
  return detail ? [fault(path, detail)] : [];
}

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

/** How many steps are behind the plan. It is worked out afresh from each move that the side has made since. */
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

export const planner: Planner<Countdown> = { schema: planSchema, faults, handsBack, next };
