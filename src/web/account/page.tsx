import type { VNode } from 'preact';
import { Confirm } from '../parts/dialog.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { useSession } from '../shell/session.tsx';
import { SignedIn } from './sign-up.tsx';
import { Tokens } from './tokens.tsx';

export function AccountPage(): VNode {
  const { api, player, become } = useSession();
  const profile = player && (
    <a class="button" href={`/players/${player.id}`}>
      My record and rating
    </a>
  );
  return (
    <Page title={player?.name ?? 'Welcome'} actions={profile} narrow>
      <SignedIn to="play">
        <Tokens />
        <Panel title="Leave">
          <div class="row">
            <Confirm
              label="Sign out"
              warning="There is no password. Without a sign-in link or another signed-in device, you cannot get this name back."
              onConfirm={async () => become(null)}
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
