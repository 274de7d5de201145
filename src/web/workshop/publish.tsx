import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Checkbox } from '../parts/field.tsx';
import { useLoad } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import type { Editing } from './use-draft.ts';

export function Publish({ document: scenario, source, setSource }: Editing): VNode {
  const { api, player } = useSession();
  const { route } = useLocation();
  const { busy, error, run } = useAction();
  const original = useLoad(async () => (source ? api.scenario({ id: source }) : null), [source]);
  const known = original.value !== undefined || original.error !== undefined;
  const mine = original.value?.createdBy === player?.id && original.value?.ruleset === scenario.ruleset;
  const revised = mine ? original.value : undefined;
  const [choice, setChoice] = useState<boolean>();
  const listed = choice ?? revised?.listed ?? true;

  function publish(store: () => Promise<{ id: string }>): void {
    run(async () => {
      const { id } = await store();
      setSource(id);
      route(`/scenarios/${id}`);
    });
  }

  return (
    <>
      <p>
        {listed ? 'Anyone' : 'Whoever has its link'} can then see “{scenario.name}” and play it.
        {revised &&
          ` A new version takes the place of “${revised.name}”, and games that have begun keep theirs.`}
      </p>
      <Checkbox
        label="List it for everyone"
        hint="Otherwise only you find it in a list, and you pass on its link."
        value={listed}
        onChange={setChoice}
      />
      <ErrorMessage error={error} />
      {revised && (
        <button
          class="primary"
          disabled={busy}
          onClick={() => publish(() => api.reviseScenario({ id: revised.id, scenario, listed }))}
        >
          Publish a new version
        </button>
      )}
      <button
        class={revised ? undefined : 'primary'}
        disabled={busy || !known}
        onClick={() => publish(() => api.createScenario({ scenario, listed }))}
      >
        {revised ? 'Publish as a separate scenario' : 'Publish as my own'}
      </button>
    </>
  );
}
