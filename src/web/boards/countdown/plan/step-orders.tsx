import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useSession } from '../../../shell/session.tsx';
import { useFirstCounter } from '../first-counter.ts';
import { distance, inchesText } from '../measure.ts';
import { phaseName } from '../phases.tsx';
import { soldierNamed, type Point, type Scene, type Soldier } from '../scene.ts';
import { conditionOf } from '../soldiers.tsx';
import { inOrder, type OpenPlan, type Step } from './draft.ts';
import { StepWarning } from './list.tsx';
import { useWarnings } from './warnings.ts';

const NOTHING_CHOSEN = { chosen: undefined, target: undefined, counter: undefined };

interface AddProps {
  readonly plan: OpenPlan;
  readonly command: Step['command'];
  readonly label: string;
}

/** A step that would be refused now may still be added, since the table can change before its phase. */
function AddStep({ plan, command, label }: AddProps): VNode {
  const { draft, phase } = plan;
  const step = { phase, command };
  const steps = inOrder([...draft.steps, step]);
  const warning = useWarnings(plan, steps)[steps.indexOf(step)];

  function add(): void {
    plan.save({ ...draft, steps });
    plan.amend(NOTHING_CHOSEN);
  }

  return (
    <>
      <button class="choice" onClick={add}>
        <span>{label}</span>
        <small>in the {phaseName(phase)}</small>
      </button>
      {warning && <StepWarning {...warning} />}
    </>
  );
}

interface Props {
  readonly scene: Scene;
  readonly plan: OpenPlan;
  readonly soldier: Soldier;
}

function Choices({ scene, plan, soldier: { id: soldier, at, jammed, pins } }: Props): VNode {
  const { api } = useSession();
  const { counter } = plan.taps;
  const target = soldierNamed(scene.state, plan.taps.target);
  const choice = (label: string, command: Step['command']): VNode => (
    <AddStep key={command.type} plan={plan} label={label} command={command} />
  );

  function isBlocked(to: Point): Promise<boolean> {
    const steps: Step[] = [{ phase: plan.phase, command: { type: 'run', soldier, to } }];
    return api.previewPlan({ gameId: plan.game.id, side: plan.side, steps }).then(
      ({ warnings }) => warnings.some(({ code }) => code === 'path-blocked'),
      () => false,
    );
  }
  const runner = { soldier, from: at, table: scene.scenario.table, isBlocked };
  const layRuler = useFirstCounter(runner, counter, plan.amend);

  if (counter)
    return choice(`Run ${inchesText(distance(at, counter))}`, { type: 'run', soldier, to: counter });
  if (target) {
    return (
      <>
        {choice(`Shoot ${target.name}`, { type: 'shoot', soldier, target: target.id })}
        {choice(`Charge ${target.name}`, { type: 'charge', soldier, target: target.id })}
      </>
    );
  }
  return (
    <>
      <p class="soft small">Tap an enemy to shoot or charge him, or tap the table to run.</p>
      <button onClick={layRuler}>Run…</button>
      {jammed && choice('Unjam', { type: 'unjam', soldier })}
      {pins > 0 && choice('Rally', { type: 'rally', soldier })}
    </>
  );
}

/** What the chosen soldier can be given to do. */
export function StepOrders(props: Props): VNode {
  const { plan, soldier } = props;
  const name = useRef<HTMLParagraphElement>(null);
  useEffect(() => name.current?.focus({ preventScroll: true }), [soldier.id, plan.taps.target]);
  return (
    <>
      <div class="row">
        <p class="grow" ref={name} tabIndex={-1}>
          <b>{soldier.name}</b> <span class="soft small">{conditionOf(soldier)}</span>
        </p>
        <button class="compact" onClick={() => plan.amend(NOTHING_CHOSEN)}>
          Back
        </button>
      </div>
      <div class="stack tight within-reach">
        <Choices {...props} />
      </div>
    </>
  );
}
