import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmDialog } from '../../parts/dialog.tsx';
import { Panel } from '../../parts/page.tsx';
import { nameOf } from '../../parts/words.ts';
import { useCurrent, type Entrant } from '../current.ts';
import { EntrantSelect } from '../entrants/name.tsx';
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
  const { api, competitionId, refresh } = useCurrent();
  const [entrant, setEntrant] = useState('');
  const [into, setInto] = useState('');
  const [checking, setChecking] = useState(false);
  const [goes, stays] = [entrant, into].map((id) => admitted.find((each) => each.id === id));

  // A dialog of its own, so that a double click or a second Enter cannot do both steps.
  const question = checking && goes && stays && (
    <ConfirmDialog
      label="Merge for good"
      warning={`${nameOf(goes)} will be gone, and ${nameOf(stays)} will have all their results. This cannot be undone.`}
      onConfirm={() => api.mergeEntrants({ competitionId, entrant, into }).then(refresh).then(onClose)}
      onClose={() => setChecking(false)}
    />
  );
  async function check(): Promise<boolean> {
    setChecking(true);
    return false;
  }
  return (
    <FormDialog title="Merge two entrants" verb="Merge…" onSubmit={check} onClose={onClose} more={question}>
      <EntrantSelect
        label="The guest who goes"
        among={guests}
        except={[into]}
        value={entrant}
        onChange={setEntrant}
      />
      <EntrantSelect
        label="The entrant who stays"
        among={admitted}
        except={[entrant]}
        value={into}
        onChange={setInto}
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
