import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { TextField } from '../parts/field.tsx';
import { Loaded, useLoadOnce } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { isFinal } from '../parts/problem.ts';
import { clientFor, useSession, type Player } from '../shell/session.tsx';
import { enterBy, isUnanswered, ownerOf, secretIn } from './entry.ts';
import { passkeysWork, signInByPasskey } from './passkey-support.ts';

/** The secret is in the fragment, which a browser never sends to a server or its logs. */
export function signInLink(code: string): string {
  return `${location.origin}/sign-in#${code}`;
}

interface Entry {
  readonly onEnter: (player: Player) => void;
}

function Forgetting({ name }: { name: string }): VNode {
  return (
    <p>
      This browser is signed in as <b>{name}</b>, and will forget that name.{' '}
      <a href="/account">Carry it elsewhere first</a> if you want to keep it.
    </p>
  );
}

/** Asks first, since a link works once, and a stranger's could replace a player's only way into their account. */
function Offer({ secret, onEnter }: Entry & { secret: string }): VNode {
  const { player } = useSession();
  const { busy, error, run } = useAction();
  // If this browser has used the link up and lost the reply, nobody owns it now, but it can still finish.
  const load = useLoadOnce(async () => (isUnanswered(secret) ? null : ownerOf(secret)), [secret]);
  const refusal = [load.error, error].find(isFinal);
  if (refusal)
    return (
      <>
        <ErrorMessage error={refusal} />
        {player && (
          <p>
            You are signed in as <b>{player.name}</b>. <a href="/games">Go to your games.</a>
          </p>
        )}
        <SignInChoices onEnter={onEnter} />
      </>
    );
  return (
    <Loaded load={load}>
      {(owner) => (
        <>
          {player && player.id !== owner?.id && <Forgetting name={player.name} />}
          <ErrorMessage error={error} />
          <button class="primary" disabled={busy} onClick={() => run(() => enterBy(secret).then(onEnter))}>
            {owner ? `Sign in as ${owner.name}` : 'Finish signing in'}
          </button>
        </>
      )}
    </Loaded>
  );
}

export function SignInChoices({ onEnter }: Entry): VNode {
  const { player } = useSession();
  const [text, setText] = useState('');
  const [asking, setAsking] = useState<{ enter: () => Promise<Player> }>();
  const { busy, error, run, submit } = useAction();

  /** Asks first, if that could drop the player who is signed in. */
  async function begin(enter: () => Promise<Player>, ownerId?: string): Promise<void> {
    if (player && player.id !== ownerId) setAsking({ enter });
    else onEnter(await enter());
  }

  async function beginWithText(): Promise<void> {
    const secret = secretIn(text);
    const owner = player && (await ownerOf(secret).catch(() => null));
    await begin(() => enterBy(secret), owner?.id);
  }

  function proceed(enter: () => Promise<Player>): void {
    setAsking(undefined);
    run(() => enter().then(onEnter));
  }

  return (
    <form class="stack" onSubmit={submit(beginWithText)}>
      {passkeysWork() && (
        <button
          type="button"
          disabled={busy}
          onClick={() => run(() => begin(() => signInByPasskey(clientFor(undefined))))}
        >
          Use a passkey
        </button>
      )}
      <TextField
        label="Sign-in link or recovery code"
        hint="Each works once. Make a link on a device where you are signed in, or ask whoever runs this service for one."
        required
        autocomplete="off"
        value={text}
        onChange={setText}
      />
      <ErrorMessage error={error} />
      <div class="row">
        <button class="primary" disabled={busy}>
          Sign in
        </button>
      </div>
      {asking && player && (
        <Dialog title="Sign in as someone else?" onClose={() => setAsking(undefined)}>
          <Forgetting name={player.name} />
          <div class="row apart">
            <button type="button" onClick={() => setAsking(undefined)}>
              Go back
            </button>
            <button type="button" class="danger" onClick={() => proceed(asking.enter)}>
              Sign in anyway
            </button>
          </div>
        </Dialog>
      )}
    </form>
  );
}

export function SignInPage(): VNode {
  const { become } = useSession();
  const { route } = useLocation();
  const [secret, setSecret] = useState(location.hash.slice(1));
  useEffect(() => {
    function takeFromAddress(): void {
      if (location.hash) setSecret(location.hash.slice(1));
      history.replaceState(null, '', location.pathname);
    }
    takeFromAddress();
    addEventListener('hashchange', takeFromAddress);
    return () => removeEventListener('hashchange', takeFromAddress);
  }, []);
  function enter(player: Player): void {
    become(player);
    route('/games', true);
  }
  return (
    <Page title="Sign in" narrow>
      <div class="panel stack">
        {secret ? <Offer key={secret} secret={secret} onEnter={enter} /> : <SignInChoices onEnter={enter} />}
      </div>
    </Page>
  );
}
