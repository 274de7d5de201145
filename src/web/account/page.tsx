import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UmpireError } from '../../client/index.ts';
import { useAction } from '../parts/action.ts';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { TextField } from '../parts/field.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { PushPanel } from '../push/panel.tsx';
import { useSession, type Player } from '../shell/session.tsx';
import { Apps } from './apps.tsx';
import { Passkeys } from './passkeys.tsx';
import { SignInCodes } from './sign-in-codes.tsx';
import { SignedIn } from './sign-up.tsx';
import { Tokens } from './tokens.tsx';

function Rename({ player }: { player: Player }): VNode {
  const { api, become } = useSession();
  const [name, setName] = useState(player.name);
  const { busy, error, submit } = useAction();
  const rename = async (): Promise<void> =>
    become({ ...player, name: (await api.updateMe({ name: name.trim() })).name });
  return (
    <Panel title="Name">
      <form class="stack" onSubmit={submit(rename)}>
        <TextField
          label="Your name"
          hint="It changes in every game and competition."
          required
          maxLength={100}
          value={name}
          onChange={setName}
        />
        <ErrorMessage error={error} />
        <div class="row">
          <button disabled={busy || name.trim() === player.name}>Change my name</button>
        </div>
      </form>
    </Panel>
  );
}

export function AccountPage(): VNode {
  const { api, player, operator, become } = useSession();

  /** A token that is refused has ended already. Any other failure would leave it valid, so it is shown. */
  async function signOut(): Promise<void> {
    try {
      await api.revokeToken({ tokenId: 'current' });
    } catch (error) {
      if (!(error instanceof UmpireError && error.status === 401)) throw error;
    }
    become(null);
  }

  const actions = player && (
    <>
      {operator && (
        <a class="button" href="/admin">
          Operator's desk
        </a>
      )}
      <a class="button" href={`/players/${player.id}`}>
        My record and rating
      </a>
    </>
  );
  return (
    <Page title={player?.name ?? 'Welcome'} actions={actions} narrow>
      <SignedIn to="play">
        <Passkeys />
        <PushPanel />
        <SignInCodes kind="recovery" />
        <SignInCodes kind="link" />
        <Tokens />
        <Apps />
        {player && <Rename key={player.name} player={player} />}
        <Panel title="Leave">
          <div class="row">
            <Confirm
              label="Sign out"
              warning="This browser's token is revoked, and any plan that it left ends. To get this name back, you need a passkey, a recovery code or another signed-in device."
              onConfirm={signOut}
            />
            <Confirm
              label="Erase my name"
              warning="Your name and all your tokens go for good. You concede your running games, and drop out of your competitions. Your games stay, with no name on them."
              onConfirm={() => api.eraseMe().then(() => become(null))}
            />
          </div>
        </Panel>
      </SignedIn>
    </Page>
  );
}
