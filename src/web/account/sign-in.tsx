import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { TextField } from '../parts/field.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { clientFor, useSession, type Player } from '../shell/session.tsx';

/** The token is in the fragment, which a browser never sends to a server or its logs. */
export function signInLink(token: string): string {
  return `${location.origin}/sign-in#${token}`;
}

async function holderOf(token: string): Promise<Player> {
  if (!/^[!-~]+$/.test(token)) throw new Error('That is not a token. Copy it again, whole.');
  const { id, name } = await clientFor(token).me();
  return { id, name, token };
}

function useEntry(): (player: Player) => void {
  const { become } = useSession();
  const { route } = useLocation();
  return (player) => {
    become(player);
    route('/games', true);
  };
}

/** Asks for confirmation, since a stranger's link could otherwise replace a player's only copy of their token. */
function Offer({ token }: { token: string }): VNode {
  const { player } = useSession();
  const enter = useEntry();
  return (
    <Loaded load={useLoad(() => holderOf(token), [token])}>
      {(holder) => (
        <>
          {player && player.id !== holder.id && (
            <p>
              This browser is signed in as <b>{player.name}</b>, and will forget that name.{' '}
              <a href="/account">Carry it elsewhere first</a> if you want to keep it.
            </p>
          )}
          <button class="primary" onClick={() => enter(holder)}>
            Sign in as {holder.name}
          </button>
        </>
      )}
    </Loaded>
  );
}

export function TokenForm({ onEnter }: { onEnter: (player: Player) => void }): VNode {
  const [text, setText] = useState('');
  const { busy, error, submit } = useAction();
  return (
    <form
      class="stack"
      onSubmit={submit(async () => onEnter(await holderOf(text.trim().replace(/^.*#/, ''))))}
    >
      <p>
        On a device where you are signed in, open your account and make a sign-in link. Open it here, or paste
        it.
      </p>
      <TextField label="Sign-in link or token" required autocomplete="off" value={text} onChange={setText} />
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
  const enter = useEntry();
  const [token, setToken] = useState(location.hash.slice(1));
  useEffect(() => {
    function takeFromAddress(): void {
      if (location.hash) setToken(location.hash.slice(1));
      history.replaceState(null, '', location.pathname);
    }
    takeFromAddress();
    addEventListener('hashchange', takeFromAddress);
    return () => removeEventListener('hashchange', takeFromAddress);
  }, []);
  return (
    <Page title="Sign in" narrow>
      <div class="panel stack">{token ? <Offer token={token} /> : <TokenForm onEnter={enter} />}</div>
    </Page>
  );
}
