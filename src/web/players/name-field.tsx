import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Client } from '../../client/index.ts';
import { TextField } from '../parts/field.tsx';
import { useLoad } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';

const SUGGESTIONS = 8;

export async function playerCalled(api: Client, name: string): Promise<string> {
  const [player] = (await api.players({ name: name.trim() })).items;
  if (!player) throw new Error(`No player is called ${name.trim()}.`);
  return player.id;
}

interface Props {
  readonly label: string;
  readonly hint?: ComponentChildren;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

/** Asks for a player's name, and suggests those that start as it does. */
export function PlayerNameField(props: Props): VNode {
  const { api } = useSession();
  const list = useId();
  const startsWith = props.value.trim();
  const { value: found = [] } = useLoad(
    async () => (startsWith ? (await api.players({ startsWith, limit: SUGGESTIONS })).items : []),
    [],
    [startsWith],
  );
  return (
    <>
      <TextField {...props} required maxLength={100} autocomplete="off" list={list} />
      <datalist id={list}>
        {found.map(({ id, name }) => (
          <option key={id} value={name ?? ''} />
        ))}
      </datalist>
    </>
  );
}
