import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { TextField } from '../../parts/field.tsx';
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
    const [player] = (await api.players({ name: name.trim() })).items;
    if (!player) throw new Error(`No player is called ${name.trim()}. It takes the whole name.`);
    await onFound(player.id);
    setName('');
  }

  return (
    <form class="stack tight" onSubmit={submit(find)}>
      <div class="entry-line">
        <TextField
          label={label}
          required
          maxLength={100}
          autocomplete="off"
          value={name}
          onChange={setName}
        />
        <button>{verb}</button>
      </div>
      <p class="soft small">{hint}</p>
      <ErrorMessage error={error} />
    </form>
  );
}
