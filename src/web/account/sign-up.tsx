import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { TextField } from '../parts/field.tsx';
import { useSession } from '../shell/session.tsx';

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  return (
    <TextField
      label="Your name"
      hint="No password and no email. This browser remembers you."
      required
      maxLength={100}
      autocomplete="nickname"
      value={name}
      onChange={onChange}
    />
  );
}

export function SignUp({ to }: { to: string }): VNode {
  const { api, become } = useSession();
  const [name, setName] = useState('');
  const { busy, error, submit } = useAction();
  return (
    <form class="stack" onSubmit={submit(async () => become(await api.createPlayer({ name: name.trim() })))}>
      <p>Choose a name to {to}.</p>
      <NameField name={name} onChange={setName} />
      <ErrorMessage error={error} />
      <div class="row">
        <button class="primary" disabled={busy}>
          Continue
        </button>
        <a href="/sign-in">I already have a name</a>
      </div>
    </form>
  );
}

/** Shows its children to a player, and asks anyone else for a name. `to` finishes "Choose a name to". */
export function SignedIn({ to, children }: { to: string; children: ComponentChildren }): VNode {
  const { player } = useSession();
  if (player) return <>{children}</>;
  return (
    <div class="panel">
      <SignUp to={to} />
    </div>
  );
}
