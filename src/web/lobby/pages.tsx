import type { VNode } from 'preact';
import { SignedIn } from '../account/sign-up.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { PushPanel } from '../push/panel.tsx';
import { GameList } from './game-list.tsx';
import { MyNews, PublicFeed, WaitingInCompetitions } from './notice-list.tsx';

function NewGameLink(): VNode {
  return (
    <a class="button primary" href="/games/new">
      New game
    </a>
  );
}

export function MyGamesPage(): VNode {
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
          />
        </Panel>
        <PushPanel />
        <Panel title="Finished">
          <GameList filters={[{ player: 'me', status: 'finished' }]} empty="None yet." />
        </Panel>
        <Panel title="Declined or cancelled">
          <GameList filters={[{ player: 'me', status: 'cancelled' }]} empty="None." />
        </Panel>
        <MyNews />
      </SignedIn>
    </Page>
  );
}

export function LobbyPage(): VNode {
  return (
    <Page title="Lobby" actions={<NewGameLink />}>
      <Panel title="Looking for an opponent">
        <GameList
          filters={[{ joinable: true }]}
          empty="Nobody is waiting. Make a game with an open seat, and it is listed here."
        />
      </Panel>
      <div class="columns">
        <Panel title="Watch live">
          <GameList filters={[{ status: 'active' }]} empty="No game is being played." />
        </Panel>
        <Panel title="Replay">
          <GameList filters={[{ status: 'finished' }]} empty="No game has finished yet." />
        </Panel>
      </div>
      <PublicFeed />
    </Page>
  );
}
