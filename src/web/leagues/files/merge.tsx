import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../../parts/field.tsx';
import { Panel } from '../../parts/page.tsx';
import { nameOf } from '../../parts/words.ts';
import { useCurrent, type Entrant } from '../current.ts';
import { FormDialog, Opener } from '../form-dialog.tsx';

function MergeDialog({
  admitted,
  guests,
  onClose,
}: {
  admitted: Entrant[];
  guests: Entrant[];
  onClose: () => void;
}): VNode {
  const { api, competitionId } = useCurrent();
  const [entrant, setEntrant] = useState(guests.at(-1)?.id ?? '');
  const [chosen, setChosen] = useState('');
  const others = admitted.filter(({ id }) => id !== entrant);
  const into = (others.find(({ id }) => id === chosen) ?? others[0])?.id ?? '';
  const choicesOf = (those: Entrant[]): { value: string; label: string }[] =>
    those.map((each) => ({ value: each.id, label: nameOf(each) }));
  return (
    <FormDialog
      title="Merge two entrants"
      verb="Merge"
      onSubmit={() => api.mergeEntrants({ competitionId, entrant, into })}
      onClose={onClose}
    >
      <Select label="The guest who goes" value={entrant} choices={choicesOf(guests)} onChange={setEntrant} />
      <Select
        label="The entrant who stays"
        hint="They take the guest's results. This cannot be undone."
        value={into}
        choices={choicesOf(others)}
        onChange={setChosen}
      />
    </FormDialog>
  );
}

export function Merge(): VNode | null {
  const admitted = [...useCurrent().entrants.values()].filter(
    ({ status }) => status === 'active' || status === 'dropped',
  );
  const guests = admitted.filter(({ player }) => player === null);
  if (admitted.length < 2 || guests.length === 0) return null;
  return (
    <Panel title="One person under two names">
      <div class="row">
        <Opener label="Merge two entrants">
          {(close) => <MergeDialog admitted={admitted} guests={guests} onClose={close} />}
        </Opener>
        <p class="soft small grow">Later files may use either name.</p>
      </div>
    </Panel>
  );
}
