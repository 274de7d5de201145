import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useAction } from '../../../parts/action.ts';
import { Confirm } from '../../../parts/dialog.tsx';
import { ErrorMessage } from '../../../parts/error-message.tsx';
import { Checkbox, Select } from '../../../parts/field.tsx';
import { capitalised } from '../../../parts/words.ts';
import { useSession } from '../../../shell/session.tsx';
import { phaseName } from '../phases.tsx';
import type { Scene } from '../scene.ts';
import type { OpenPlan } from './draft.ts';
import { StepList } from './list.tsx';
import { StepOrders } from './step-orders.tsx';
import { useWarnings } from './warnings.ts';

interface Props {
  /** The table as it is shown, and the event that it is shown after. */
  readonly scene: Scene;
  readonly seq: number;
  readonly plan: OpenPlan;
}

/** Steps from an earlier turn are kept, and can be left only once the player has agreed to the change of turn. */
function TurnChanged({ scene: { state }, plan: { draft, save } }: Props): VNode {
  return (
    <div class="stack tight">
      <p class="error-message" role="alert">
        These steps were made for a turn that has ended. Check them before you use them in turn {state.turn}.
      </p>
      <div class="row apart">
        <button class="primary" onClick={() => save({ ...draft, turn: state.turn })}>
          Use them in turn {state.turn}
        </button>
        <button onClick={() => save({ ...draft, steps: [] })}>Discard them</button>
      </div>
    </div>
  );
}

function Leaving({ scene: { state }, seq, plan }: Props): VNode {
  const { api } = useSession();
  const { busy, error, run } = useAction();
  const { game, side, draft, taps } = plan;

  async function leave(): Promise<void> {
    const own = state.soldiers.filter((soldier) => soldier.side === side && soldier.alive);
    const handBackIf = draft.wary ? own.map(({ id }) => id) : [];
    // Without `expectedSeq`, a plan that arrived just after the turn had changed would be played in the next one.
    await api.leavePlan({ gameId: game.id, side, expectedSeq: seq, steps: [...draft.steps], handBackIf });
    plan.save(undefined);
    plan.setEditing(false);
    plan.last.reload();
  }

  const isHalfMade = taps.counter !== undefined || taps.target !== undefined;
  return (
    <>
      <Checkbox
        label="Hand back to me if one of my soldiers is pinned, wounded or killed"
        value={draft.wary}
        onChange={(wary) => plan.save({ ...draft, wary })}
      />
      <ErrorMessage error={error} />
      <div class="row plan-leave">
        {draft.steps.length > 0 ? (
          <button
            class="primary"
            disabled={busy || isHalfMade || seq !== game.seq}
            onClick={() => run(leave)}
          >
            Leave this plan
          </button>
        ) : (
          <Confirm
            label="Pass for the rest of the turn"
            warning="None of your soldiers will act again this turn, unless you withdraw this plan first."
            onConfirm={leave}
          />
        )}
      </div>
    </>
  );
}

export function PlanEditor(props: Props): VNode {
  const { scene, plan } = props;
  const { draft, soldier } = plan;
  const { turn } = scene.state;
  // Adding or removing a step removes the button that had the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!soldier) heading.current?.focus({ preventScroll: true });
  }, [soldier?.id, draft.steps.length]);

  const warnings = useWarnings(plan, draft.steps);
  const lines = draft.steps.map((step, index) => ({
    step,
    warning: warnings[index],
    aside: (
      <button
        class="compact"
        aria-label={`Remove step ${index + 1}`}
        onClick={() => plan.save({ ...draft, steps: draft.steps.toSpliced(index, 1) })}
      >
        Remove
      </button>
    ),
  }));

  return (
    <>
      <div class="row">
        <h3 class="grow" ref={heading} tabIndex={-1}>
          Plan for turn {turn}
        </h3>
        <button class="compact" aria-label="Close the plan" onClick={() => plan.setEditing(false)}>
          Close
        </button>
      </div>
      {draft.turn !== turn && <TurnChanged {...props} />}
      {soldier ? (
        <StepOrders scene={scene} plan={plan} soldier={soldier} />
      ) : (
        <p class="soft small">For each step, choose a phase, and then tap one of your soldiers.</p>
      )}
      <Select
        label="Phase of the next step"
        choices={plan.phases.map((value) => ({ value, label: capitalised(phaseName(value)) }))}
        value={plan.phase}
        onChange={(until) => plan.amend({ until })}
      />
      <StepList scene={scene} lines={lines} />
      {/* The key closes a confirmation that was opened in the turn before. */}
      {draft.turn === turn && <Leaving key={turn} {...props} />}
    </>
  );
}
