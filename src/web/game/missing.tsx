import type { VNode } from 'preact';
import { SignInChoices } from '../account/sign-in.tsx';
import { Panel } from '../parts/page.tsx';
import { useSession } from '../shell/session.tsx';

/** The service does not tell an outsider whether a private game exists, so this covers both cases. */
export function MissingGame(): VNode {
  const { player, become } = useSession();
  return (
    <Panel title="This game is private, or does not exist">
      {player ? (
        <p>
          Only its players can see a private game, and you are signed in as <b>{player.name}</b>. Check the
          link, or <a href="/sign-in">sign in as someone else</a>.
        </p>
      ) : (
        <>
          <p>If you play in it, or are invited, sign in to see it.</p>
          <SignInChoices onEnter={become} />
        </>
      )}
    </Panel>
  );
}
