import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SignedIn } from '../account/sign-up.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { useNotices } from '../shell/notices.tsx';
import { useVisible } from '../shell/visible.ts';
import { GameList } from './game-list.tsx';
import { MyNews, PublicFeed, WaitingInCompetitions } from './notice-list.tsx';

/** No stream announces new open games, so the lobby polls. */
const LOBBY_REFRESH = 10_000;

function NewGameLink(): VNode {
  return (
    <a class="button primary" href="/games/new">
      New game
    </a>
  );
}

export function MyGamesPage(): VNode {
  const { heard } = useNotices();
  return (
    <Page title="My games" actions={<NewGameLink />} narrow>
      <SignedIn to="keep a list of games">
        <WaitingInCompetitions />
        <Panel title="On the table">
          <GameList
            filters={[
              { toAct: 'me' },
              { invited: 'me' },
              { player: 'me', status: 'active' },
              { player: 'me', status: 'open' },
            ]}
            empty="You have no game going. Start one, or find an opponent in the lobby."
            refreshOn={heard}
          />
        </Panel>
        <Panel title="Finished">
          <GameList filters={[{ player: 'me', status: 'finished' }]} empty="None yet." refreshOn={heard} />
        </Panel>
        <Panel title="Declined or cancelled">
          <GameList filters={[{ player: 'me', status: 'cancelled' }]} empty="None." refreshOn={heard} />
        </Panel>
        <MyNews />
      </SignedIn>
    </Page>
  );
}

export function LobbyPage(): VNode {
  const visible = useVisible();
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    if (!visible) return undefined;
    const timer = setInterval(() => setLooks((count) => count + 1), LOBBY_REFRESH);
    return () => clearInterval(timer);
  }, [visible]);
  return (
    <Page title="Lobby" actions={<NewGameLink />}>
      <Panel title="Looking for an opponent">
        <GameList
          filters={[{ joinable: true }]}
          empty="Nobody is waiting. Make a game with an open seat, and it is listed here."
          refreshOn={looks}
        />
      </Panel>
      <div class="columns">
        <Panel title="Watch live">
          <GameList filters={[{ status: 'active' }]} empty="No game is being played." refreshOn={looks} />
        </Panel>
        <Panel title="Replay">
          <GameList filters={[{ status: 'finished' }]} empty="No game has finished yet." refreshOn={looks} />
        </Panel>
      </div>
      <PublicFeed />
    </Page>
  );
}
