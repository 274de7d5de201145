import { z } from 'zod';
import { overLimit, pieceIdSchema } from '../../../engine/game/scenario.ts';
import { fault, type Fault, type Path } from '../../../validation/faults.ts';
import { activationSchemas } from '../commands.ts';
import { isLower, phaseName, phaseSchema } from '../phase.ts';
import { enemyOf, firstSide } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import { findSoldier, type State } from '../state.ts';

const MAX_STEPS = 500;
const MAX_WATCHED = 200;

const plannedCommandSchema = z
  .discriminatedUnion('type', activationSchemas)
  .meta({ id: 'CountdownActivation', description: 'A command that activates a soldier.' });

const stepSchema = z
  .strictObject({ phase: phaseSchema, command: plannedCommandSchema })
  .meta({ id: 'CountdownPlanStep', description: 'An activation, and the phase to make it in.' });

export const planSchema = z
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
type PlanStep = z.infer<typeof stepSchema>;

export function planFaults({ state }: Position, side: string, plan: Plan): Fault[] {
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
    ...steps.flatMap((step, index) => stepFaults(state, side, step, steps[index - 1], ['steps', index])),
    ...handBackIf.flatMap((id, index) => soldierFaults(state, id, ['handBackIf', index])),
  ];
}

function stepFaults(
  state: State,
  side: string,
  { phase, command }: PlanStep,
  above: PlanStep | undefined,
  path: Path,
): Fault[] {
  const found: Fault[] = [];
  if (above && isLower(above.phase, phase))
    found.push(fault([...path, 'phase'], `comes before the ${phaseName(above.phase)} of the step above`));
  const enemy = enemyOf(state.field, side);
  found.push(
    ...soldierFaults(state, command.soldier, [...path, 'command', 'soldier'], {
      side: enemy,
      detail: 'is an enemy',
    }),
  );
  if ('target' in command)
    found.push(
      ...soldierFaults(state, command.target, [...path, 'command', 'target'], {
        side,
        detail: 'is not an enemy',
      }),
    );
  return found;
}

/** A fault if the id is no soldier's, or if he is of the `wrong` side. */
function soldierFaults(
  state: State,
  id: string,
  path: Path,
  wrong?: { side: string; detail: string },
): Fault[] {
  const soldier = findSoldier(state, id);
  if (!soldier) return [fault(path, 'is not a soldier in this game')];
  return soldier.side === wrong?.side ? [fault(path, wrong.detail)] : [];
}
