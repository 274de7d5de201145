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
import { useSession } from '../shell/session.tsx';
import { QrCode } from './qr-code.tsx';
import { signInLink } from './sign-in.tsx';

const POWERS: readonly Choice<Schemas['Scope']>[] = [
  { value: 'play', label: 'Make and play games' },
  { value: 'organise', label: 'Run competitions' },
  { value: 'read', label: 'Only read' },
];

function AnotherDevice({ onMade }: { onMade: () => void }): VNode {
  const { api } = useSession();
  const [link, setLink] = useState<string>();
  const { busy, error, run } = useAction();
  async function make(): Promise<void> {
    setLink(signInLink((await api.createToken({ label: 'Sign-in link' })).token));
    onMade();
  }
  return (
    <Panel title="Play on another device">
      <p>
        A sign-in link carries your name to another browser. Keep one somewhere safe, and you cannot be locked
        out.
      </p>
      <ErrorMessage error={error} />
      {link ? (
        <>
          <QrCode text={link} label="The sign-in link, for a phone's camera" />
          <Copyable label="Sign-in link" text={link} />
          <p class="soft small">Whoever has it can act as you, until you revoke it below.</p>
        </>
      ) : (
        <div class="row">
          <button class="primary" disabled={busy} onClick={() => run(make)}>
            Make a sign-in link
          </button>
        </div>
      )}
    </Panel>
  );
}

function NewToken({ onMade }: { onMade: () => void }): VNode {
  const { api } = useSession();
  const [label, setLabel] = useState('');
  const [scope, setScope] = useState<Schemas['Scope']>('play');
  const [token, setToken] = useState<string>();
  const { busy, error, submit } = useAction();
  async function make(): Promise<void> {
    setToken((await api.createToken({ label, scopes: [scope] })).token);
    onMade();
  }
  return (
    <details>
      <summary>A token for a bot or a script</summary>
      <form class="stack" onSubmit={submit(make)}>
        <TextField label="Label" required maxLength={100} value={label} onChange={setLabel} />
        <Select label="It may" choices={POWERS} value={scope} onChange={setScope} />
        <ErrorMessage error={error} />
        <div class="row">
          <button disabled={busy}>Make the token</button>
        </div>
        {token && <Copyable label="The token, shown only now" text={token} />}
      </form>
    </details>
  );
}

export function Tokens(): VNode {
  const { api } = useSession();
  const load = useLoad(() => Promise.all([api.me(), collect(api.all('tokens'))]), [api]);
  return (
    <>
      <AnotherDevice onMade={load.reload} />
      <Panel title="Devices and tokens">
        <Loaded load={load}>
          {([me, tokens]) => (
            <ul class="plain ruled">
              {tokens.map(({ id, label, scopes, createdAt }) => (
                <li key={id} class="row">
                  <div class="grow">
                    <b>{label ?? 'Sign-in'}</b>
                    <p class="soft small">
                      May {scopes.join(', ')}. Made <Ago at={createdAt} />.
                    </p>
                  </div>
                  {id === me.tokenId ? (
                    <span class="tag">This browser</span>
                  ) : (
                    <Confirm
                      label="Revoke"
                      warning="Whatever uses it is signed out at once."
                      onConfirm={() => api.revokeToken({ tokenId: id }).then(load.reload)}
                    />
                  )}
                </li>
              ))}
            </ul>
          )}
        </Loaded>
        <NewToken onMade={load.reload} />
      </Panel>
    </>
  );
}
