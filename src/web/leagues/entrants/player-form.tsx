import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { playerCalled, PlayerNameField } from '../../players/name-field.tsx';
import { useChange, useCurrent } from '../current.ts';

interface Props {
  readonly label: string;
  readonly verb: string;
  readonly hint: string;
  readonly onFound: (playerId: string) => Promise<unknown>;
}

/** A form that asks for a player's name and runs an action on that player. */
export function PlayerForm({ label, verb, hint, onFound }: Props): VNode {
  const { api } = useCurrent();
  const [name, setName] = useState('');
  const { error, submit } = useChange();

  async function find(): Promise<void> {
    await onFound(await playerCalled(api, name));
    setName('');
  }

  return (
    <form class="stack tight" onSubmit={submit(find)}>
      <div class="entry-line">
        <PlayerNameField label={label} value={name} onChange={setName} />
        <button>{verb}</button>
      </div>
      <p class="soft small">{hint}</p>
      <ErrorMessage error={error} />
    </form>
  );
}
