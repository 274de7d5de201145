import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Field } from '../../parts/field.tsx';
import { counted } from '../../parts/words.ts';
import type { Command } from '../board.ts';
import { inchesText, pointText } from './measure.ts';
import { useRefusal } from '../refusal.ts';
import { soldierNamed, type OrdersProps } from './scene.ts';
import { conditionOf } from './soldiers.tsx';

export function Deployment({ scenario, state, turn, draft }: OrdersProps): VNode {
  const positions = [...(draft.deployed ?? [])].map(([soldier, at]) => ({ soldier, at }));
  const command: Command = { type: 'deploy', positions };
  const refusal = useRefusal(turn, positions.length > 0 ? command : undefined);
  const chosen = soldierNamed(state, draft.chosen);
  return (
    <>
      <p>Drag your soldiers to where they start, inside the marked zone. Or deploy them as they stand.</p>
      <button
        class="primary"
        disabled={turn.busy || refusal !== undefined}
        onClick={() => turn.send(command)}
      >
        Deploy
      </button>
      <ErrorMessage error={refusal} />
      <p class="soft small">
        You can also choose a soldier, then tap the table or press the arrow keys. Shift takes longer steps.
      </p>
      <p>
        Most points after {counted(scenario.turns, 'turn')} wins. You score for each kill
        {scenario.objectives?.length ? ', and for each ★ that you alone stand by at the end' : ''}.
      </p>
      <p role="status">
        {chosen && (
          <>
            <b>{chosen.name}</b> ({conditionOf(chosen)}) at{' '}
            {pointText(draft.deployed?.get(chosen.id) ?? chosen.at)}
          </>
        )}
      </p>
    </>
  );
}

export function Placement({
  state,
  turn,
  draft,
  amend,
  form,
}: OrdersProps & { form: Schemas['CountdownPlaceForm'] }): VNode {
  const { distance = 0 } = draft;
  return (
    <>
      <p>
        A joker! You choose where {soldierNamed(state, form.soldier)?.label} stops, anywhere along his line.
      </p>
      <Field label="Distance along his line">
        {(wiring) => (
          <input
            {...wiring}
            type="range"
            min={0}
            max={Math.ceil(form.maxDistance * 10) / 10}
            step={0.1}
            value={distance}
            onInput={(event) =>
              amend({ distance: Math.min(event.currentTarget.valueAsNumber, form.maxDistance) })
            }
          />
        )}
      </Field>
      <button class="primary" disabled={turn.busy} onClick={() => turn.send({ type: 'place', distance })}>
        Place him at {inchesText(distance)}
      </button>
    </>
  );
}
