import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { TextField } from '../parts/field.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { clientFor, useSession, type Player } from '../shell/session.tsx';
import { passkeysWork, signInByPasskey } from './passkey-support.ts';

export const BROWSER_LABEL = 'A browser';

const TOKEN = /^umpire_token_[!-~]+$/;

/** The secret is in the fragment, which a browser never sends to a server or its logs. */
export function signInLink(code: string): string {
  return `${location.origin}/sign-in#${code}`;
}

/** A token is how the command line signs someone in. It was also what 0.1.0 put in a link. */
async function enterByToken(token: string): Promise<Player> {
  const api = clientFor(token);
  const { id, name, scopes } = await api.me();
  // No route gives the `admin` scope, so an operator's browser keeps the token itself.
  if (scopes.includes('admin')) return { id, name, token };
  if (!scopes.includes('play') || !scopes.includes('organise'))
    throw new Error(
      "That is a bot's token, which cannot manage an account. Use a sign-in link, a passkey or a recovery code.",
    );
  return { id, name, token: (await api.createToken({ label: BROWSER_LABEL })).token };
}

function enterBy(secret: string): Promise<Player> {
  return TOKEN.test(secret)
    ? enterByToken(secret)
    : clientFor(undefined).signInWithCode({ code: secret, label: BROWSER_LABEL });
}

function ownerOf(secret: string): Promise<{ id: string; name: string | null }> {
  return TOKEN.test(secret) ? clientFor(secret).me() : clientFor(undefined).signInLinkOwner({ code: secret });
}

interface Entry {
  readonly onEnter: (player: Player) => void;
}

/** Asks first, since a link works once, and a stranger's could replace a player's only way into their account. */
function Offer({ secret, onEnter }: Entry & { secret: string }): VNode {
  const { player } = useSession();
  const { busy, error, run } = useAction();
  return (
    <Loaded load={useLoad(() => ownerOf(secret), [secret])}>
      {(owner) => (
        <>
          {player && player.id !== owner.id && (
            <p>
              This browser is signed in as <b>{player.name}</b>, and will forget that name.{' '}
              <a href="/account">Carry it elsewhere first</a> if you want to keep it.
            </p>
          )}
          <ErrorMessage error={error} />
          <button class="primary" disabled={busy} onClick={() => run(() => enterBy(secret).then(onEnter))}>
            Sign in as {owner.name}
          </button>
        </>
      )}
    </Loaded>
  );
}

export function SignInChoices({ onEnter }: Entry): VNode {
  const [text, setText] = useState('');
  const { busy, error, run, submit } = useAction();
  return (
    <form class="stack" onSubmit={submit(() => enterBy(text.trim().replace(/^.*#/, '')).then(onEnter))}>
      {passkeysWork() && (
        <button
          type="button"
          disabled={busy}
          onClick={() => run(() => signInByPasskey(clientFor(undefined), BROWSER_LABEL).then(onEnter))}
        >
          Use a passkey
        </button>
      )}
      <TextField
        label="Sign-in link or recovery code"
        hint="Make a link on a device where you are signed in, or ask whoever runs this service for one."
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
        {secret ? <Offer secret={secret} onEnter={enter} /> : <SignInChoices onEnter={enter} />}
      </div>
    </Page>
  );
}
