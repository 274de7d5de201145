import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { TextField } from '../parts/field.tsx';
import { useLoad } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { hasCode } from '../parts/problem.ts';
import { clientFor, useSession, type Player } from '../shell/session.tsx';
import { signUpAs } from './entry.ts';
import { SignInChoices } from './sign-in.tsx';

interface SignUpForm {
  /** Nobody may sign up, so show `<SignUpClosed>` in place of the form. */
  readonly closed: boolean;
  readonly fields: VNode;
  signUp(): Promise<Player>;
}

export function useSignUp(givenInvitation = ''): SignUpForm {
  const [name, setName] = useState('');
  const [invitation, setInvitation] = useState(givenInvitation);
  const { player } = useSession();
  const mode = useLoad(async () => (player ? undefined : clientFor(undefined).signUpPolicy()), [player]).value
    ?.mode;
  const fields = (
    <>
      <TextField
        label="Your name"
        hint="No password and no email. This browser remembers you."
        required
        maxLength={100}
        autocomplete="nickname"
        value={name}
        onChange={setName}
      />
      {mode === 'invite' && (
        <TextField
          label="Invitation"
          hint="Sign-up here is by invitation. Paste the link that you were sent."
          required
          autocomplete="off"
          value={invitation}
          onChange={setInvitation}
        />
      )}
    </>
  );
  return { closed: mode === 'closed', fields, signUp: () => signUpAs(name, invitation) };
}

export function SignUpClosed(): VNode {
  const { become } = useSession();
  return (
    <div class="stack">
      <p>This club is not taking new players. If you have a name here, sign in.</p>
      <SignInChoices onEnter={become} />
    </div>
  );
}

/** Someone whose name or invitation is refused is often a player whom this browser has forgotten. */
export function SignUpError({ error, onSignIn }: { error: unknown; onSignIn: () => void }): VNode {
  return (
    <ErrorMessage error={error}>
      {(hasCode(error, 'name-taken') || hasCode(error, 'invitation-needed')) && (
        <>
          Have you played here before?{' '}
          <button type="button" class="compact" onClick={onSignIn}>
            Sign in instead
          </button>
        </>
      )}
    </ErrorMessage>
  );
}

/** Signing in happens in place, so that whoever came for a game or an app's request is still there afterwards. */
export function SignUp({ to, invitation }: { to: string; invitation?: string }): VNode {
  const { become } = useSession();
  const { closed, fields, signUp } = useSignUp(invitation);
  const [returning, setReturning] = useState(false);
  const { busy, error, submit } = useAction();
  if (closed) return <SignUpClosed />;
  if (returning) return <SignInChoices onEnter={become} />;
  return (
    <form class="stack" onSubmit={submit(async () => become(await signUp()))}>
      <p>Choose a name to {to}.</p>
      {fields}
      <SignUpError error={error} onSignIn={() => setReturning(true)} />
      <div class="row">
        <button class="primary" disabled={busy}>
          Continue
        </button>
        <button type="button" onClick={() => setReturning(true)}>
          I already have a name
        </button>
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

/** Where an operator's invitation leads. */
export function JoinPage(): VNode {
  const { player } = useSession();
  return (
    <Page title="Join the club" narrow>
      <div class="panel">
        {player ? (
          <p>
            You are signed in as <b>{player.name}</b>. <a href="/">Start a game.</a>
          </p>
        ) : (
          <SignUp to="join" invitation={location.hash.slice(1)} />
        )}
      </div>
    </Page>
  );
}
