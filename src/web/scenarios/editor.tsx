import './scenarios.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Input, Schemas } from '../../client/index.ts';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Field } from '../parts/field.tsx';
import { useSession } from '../shell/session.tsx';

interface Props {
  readonly start: Schemas['StoredScenario'];
  /** Whether it makes the next version of `start`, or a scenario of its own. */
  readonly revising: boolean;
}

function parsed(text: string): Input<'checkScenario'>['scenario'] {
  try {
    // The service checks its shape.
    return JSON.parse(text) as Input<'checkScenario'>['scenario'];
  } catch (cause) {
    throw new Error(`That is not JSON: ${cause instanceof Error ? cause.message : ''}`, { cause });
  }
}

export function Editor({ start, revising }: Props): VNode {
  const { api } = useSession();
  const { route } = useLocation();
  const [text, setText] = useState(JSON.stringify(start.scenario, null, 2));
  const [checked, setChecked] = useState<{ text: string; picture: string }>();
  const { busy, error, run } = useAction();

  async function check(): Promise<void> {
    setChecked({ text, picture: (await api.checkScenario({ scenario: parsed(text) })).picture });
  }

  async function publish(): Promise<void> {
    const scenario = parsed(text);
    const { id } = await (revising
      ? api.reviseScenario({ id: start.id, scenario })
      : api.createScenario({ scenario }));
    route(`/scenarios/${id}`);
  }

  return (
    <>
      <Field label="The scenario, as JSON" hint="Edit it here, or paste your own.">
        {(wiring) => (
          <textarea
            {...wiring}
            class="scenario-text"
            rows={16}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <ErrorMessage error={error} />
      {checked?.text === text && (
        <img
          class="scenario-picture"
          alt="The table, as this scenario sets it"
          src={`data:image/svg+xml,${encodeURIComponent(checked.picture)}`}
        />
      )}
      <div class="row">
        <button disabled={busy} onClick={() => run(check)}>
          Check and draw it
        </button>
        <button class="primary" disabled={busy} onClick={() => run(publish)}>
          {revising ? 'Publish a new version' : 'Publish as my own'}
        </button>
      </div>
    </>
  );
}
