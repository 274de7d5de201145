import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useAction } from '../../parts/action.ts';
import { RANKS } from '../../parts/card.tsx';
import { Confirm } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Checkbox } from '../../parts/field.tsx';
import { useLoad } from '../../parts/load.tsx';
import { useSession } from '../../shell/session.tsx';
import type { Game } from '../board.ts';
import { StepList } from './plan-list.tsx';
import { completed, StepFields, stepOf, type Picks, type Step } from './plan-step.tsx';
import { sceneOf } from './scene.ts';

/** A plan that has not been left yet. */
export interface PlanDraft {
  readonly steps: readonly Step[];
  /** Whether it hands back when one of the side's soldiers is hit. */
  readonly wary: boolean;
  readonly picked?: Partial<Picks>;
  /** True once the fields have been changed, until their step is added or discarded. */
  readonly filling?: boolean;
}

interface Props {
  readonly game: Game;
  readonly side: string;
  readonly draft: PlanDraft;
  readonly onChange: (draft: PlanDraft) => void;
  readonly onLeft: () => void;
}

function inOrder(steps: readonly Step[]): Step[] {
  return RANKS.flatMap((rank) => steps.filter(({ phase }) => phase === rank));
}

export function PlanEditor({ game, side, draft, onChange, onLeft }: Props): VNode {
  const { api } = useSession();
  const { busy, error, run } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const scene = sceneOf(game);
  const amend = (change: Partial<PlanDraft>): void => onChange({ ...draft, ...change });
  const picks = completed(scene, side, draft.picked ?? {}, draft.steps);
  const inFields = stepOf(picks);
  // A step that is filled in is part of the plan, whether or not "Add the step" was pressed.
  const pending = draft.filling || draft.steps.length === 0 ? inFields : undefined;
  const steps = inOrder(pending ? [...draft.steps, pending] : draft.steps);

  const mine = { gameId: game.id, side };
  // An error is ignored here. It is shown if the plan is sent and fails.
  const preview = useLoad(() => api.previewPlan({ ...mine, steps }), [JSON.stringify(steps)], [game.seq]);

  async function leave(planned: Step[]): Promise<void> {
    const own = scene.state.soldiers.filter((soldier) => soldier.side === side && soldier.alive);
    await api.leavePlan({ ...mine, steps: planned, handBackIf: draft.wary ? own.map(({ id }) => id) : [] });
    onLeft();
  }

  function add(event: Event): void {
    event.preventDefault();
    if (!inFields) return;
    amend({ steps: inOrder([...draft.steps, inFields]), picked: { phase: picks.phase }, filling: false });
  }

  function remove(step: Step): void {
    if (step === pending) amend({ picked: {}, filling: false });
    else amend({ steps: draft.steps.filter((each) => each !== step) });
  }

  const lines = steps.map((step, index) => ({
    step,
    warning: preview.value?.warnings.find((each) => each.step === index),
    aside: (
      <>
        {step === pending && <span class="tag">Not added yet</span>}
        {(step !== pending || draft.filling) && (
          <button class="compact" onClick={() => remove(step)}>
            Remove
          </button>
        )}
      </>
    ),
  }));

  return (
    <>
      <form ref={form} class="plan-step" onSubmit={add}>
        <StepFields
          scene={scene}
          side={side}
          picks={picks}
          onPick={(change) => amend({ picked: { ...draft.picked, ...change }, filling: true })}
        />
        <button disabled={!inFields}>Add the step</button>
      </form>
      <StepList scene={scene} lines={lines} />
      <Checkbox
        label="Hand back to me if one of my soldiers is pinned, wounded or killed"
        value={draft.wary}
        onChange={(wary) => amend({ wary })}
      />
      <ErrorMessage error={error} />
      <div class="row apart">
        <button
          class="primary"
          disabled={busy || steps.length === 0}
          onClick={() => form.current?.reportValidity() && run(() => leave(steps))}
        >
          {pending ? 'Add the step and leave the plan' : 'Leave this plan'}
        </button>
        {draft.steps.length === 0 && (
          <Confirm
            label="Pass for the rest of the turn"
            warning="None of your soldiers will act again this turn, unless you withdraw this plan first."
            onConfirm={() => leave([])}
          />
        )}
      </div>
    </>
  );
}
