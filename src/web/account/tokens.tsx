import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import { useAction } from '../parts/action.ts';
import { Copyable } from '../parts/copy.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Select, TextField, type Choice } from '../parts/field.tsx';
import { collect } from '../parts/list.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { counted } from '../parts/words.ts';
import { serverNow } from '../shell/server-time.ts';
import { useSession } from '../shell/session.tsx';

const POWERS: readonly Choice<Schemas['Scope']>[] = [
  { value: 'play', label: 'Make and play games' },
  { value: 'organise', label: 'Run competitions' },
  { value: 'read', label: 'Only read' },
];

const LIFETIMES: readonly Choice<string>[] = [
  { value: '', label: 'Until I revoke it' },
  ...[1, 30, 365].map((days) => ({ value: String(days), label: counted(days, 'day') })),
];

export function LastUsed({ at }: { at: string | null }): VNode {
  if (at === null) return <>Never used.</>;
  return (
    <>
      Last used <Ago at={at} />.
    </>
  );
}

function expiryOf(at: string): string {
  return `${Date.parse(at) > serverNow() ? 'Expires' : 'Expired'} on ${new Date(at).toLocaleDateString()}.`;
}

function NewToken({ live }: { live: readonly { id: string }[] }): VNode {
  const { api } = useSession();
  const [label, setLabel] = useState('');
  const [scope, setScope] = useState<Schemas['Scope']>('play');
  const [days, setDays] = useState('');
  const [made, setMade] = useState<readonly Schemas['NewToken'][]>([]);
  const { busy, error, submit } = useAction();
  async function make(): Promise<void> {
    const expiresAt = days ? new Date(serverNow() + Number(days) * 86_400_000).toISOString() : null;
    setMade([...made, await api.createToken({ label, scopes: [scope], expiresAt })]);
  }
  return (
    <details>
      <summary>A token for a bot or a script</summary>
      <form class="stack" onSubmit={submit(make)}>
        <TextField label="Label" required maxLength={100} value={label} onChange={setLabel} />
        <Select label="It may" choices={POWERS} value={scope} onChange={setScope} />
        <Select label="It lasts" choices={LIFETIMES} value={days} onChange={setDays} />
        <ErrorMessage error={error} />
        <div class="row">
          <button disabled={busy}>Make the token</button>
        </div>
        {made
          .filter((each) => live.some(({ id }) => id === each.id))
          .map((each) => (
            <Copyable key={each.id} label={`The token for ${each.label}, shown only now`} text={each.token} />
          ))}
      </form>
    </details>
  );
}

export function Tokens(): VNode {
  const { api } = useSession();
  const load = useLoad(() => Promise.all([api.me(), collect(api.all('tokens'))]), [api]);
  return (
    <Panel title="Devices and tokens">
      <Loaded load={load}>
        {([me, tokens]) => (
          <ul class="plain ruled">
            {tokens.map(({ id, label, scopes, createdAt, expiresAt, lastUsedAt }) => (
              <li key={id} class="row">
                <div class="grow">
                  <b>{label ?? 'Sign-in'}</b>
                  <p class="soft small">
                    May {scopes.join(', ')}. Made <Ago at={createdAt} />. <LastUsed at={lastUsedAt} />{' '}
                    {expiresAt && expiryOf(expiresAt)}
                  </p>
                </div>
                {id === me.tokenId ? (
                  <span class="tag">This browser</span>
                ) : (
                  <Confirm
                    label="Revoke"
                    warning="Whatever uses it is signed out at once."
                    onConfirm={() => api.revokeToken({ tokenId: id })}
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <NewToken live={load.value?.[1] ?? []} />
    </Panel>
  );
}
