import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import type { Schemas } from '../../client/index.ts';
import { RecordsButton } from '../game/records-button.tsx';
import { CompetitionRows } from '../leagues/list.tsx';
import { GameList } from '../lobby/game-list.tsx';
import { fetchCode } from '../parts/fetch-code.ts';
import { Loaded, useLoad, useLoadOnce } from '../parts/load.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { nameOf } from '../parts/words.ts';
import { useSession } from '../shell/session.tsx';
import { Figures } from './figures.tsx';
import { RatingChart } from './rating-chart.tsx';

type Profile = Schemas['PlayerProfile'];

const AT_FIRST = 8;

function RatedResults({ history }: Pick<Profile, 'history'>): VNode {
  const [all, setAll] = useState(false);
  const shown = history.toReversed().slice(0, all ? undefined : AT_FIRST);
  return (
    <Panel title="Rated results">
      <table class="standings">
        <thead>
          <tr>
            <th>Opponent</th>
            <th>Result</th>
            <th class="number">Rating after</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ at, opponent, score, game, competition, match, rating, deviation }) => (
            <tr key={match ?? game}>
              <th scope="row">
                <a class="entrant" href={`/players/${opponent.id}`}>
                  {nameOf(opponent)}
                </a>{' '}
                <small>
                  <Ago at={at} />
                </small>
              </th>
              <td>
                <a href={competition ? `/competitions/${competition}` : `/games/${game}`}>
                  {score === 1 ? 'Won' : score === 0 ? 'Lost' : 'Drew'}
                </a>
              </td>
              <td class="number">
                {Math.round(rating)} <span class="soft">± {Math.round(deviation)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < history.length && <button onClick={() => setAll(true)}>Show more</button>}
    </Panel>
  );
}

/** Only a profile needs these panels, so they are fetched when one is opened. */
function Statistics({ playerId }: { playerId: string }): VNode {
  const { api } = useSession();
  const code = useLoadOnce(() => fetchCode('The statistics', () => import('./statistics.tsx')), []);
  const load = useLoad(() => api.playerStatistics({ playerId }), [playerId]);
  return (
    <Loaded load={code}>
      {({ StatisticsPanels }) => (
        <Loaded load={load}>{(statistics) => <StatisticsPanels statistics={statistics} />}</Loaded>
      )}
    </Loaded>
  );
}

function Career({ profile }: { profile: Profile }): VNode {
  const { id, rating, deviation, provisional, record, history } = profile;
  const rated = [
    ['Rated wins', record.won],
    ['Rated draws', record.drawn],
    ['Rated losses', record.lost],
  ] as const;
  return (
    <>
      <Statistics playerId={id} />
      <Panel title="Rating">
        <Figures
          of={[
            [
              provisional ? 'Provisional rating' : 'Rating',
              `${Math.round(rating)} ± ${Math.round(deviation)}`,
            ],
            ...(record.played > 0 ? rated : []),
          ]}
        />
        {history.length > 0 ? (
          <RatingChart history={history} />
        ) : (
          <p class="soft">No rated results yet. They come from rated games and rated competitions.</p>
        )}
      </Panel>
      <div class="columns from-top">
        <div class="stack">
          {history.length > 0 && <RatedResults history={history} />}
          <Panel title="Competitions">
            <CompetitionRows filter={{ player: id }} empty="None yet." />
          </Panel>
        </div>
        <Panel title="Recent games">
          <GameList filters={[{ player: id }]} empty="None yet." />
          <RecordsButton label="Download the records of their public games" filter={{ player: id }} />
        </Panel>
      </div>
    </>
  );
}

export function PlayerPage(): VNode {
  const { api, player } = useSession();
  const { id = '' } = useRoute().params;
  const load = useLoad(() => api.player({ id }), [id]);
  const rival = load.value?.id !== player?.id && load.value?.name;
  const actions = (
    <>
      <a class="button" href="/leaderboard">
        Leaderboard
      </a>
      {rival && (
        <a class="button primary" href={`/games/new?invite=${encodeURIComponent(rival)}`}>
          Challenge
        </a>
      )}
    </>
  );
  return (
    <Page title={load.value ? nameOf(load.value) : 'Player'} actions={actions}>
      <Loaded load={load}>{(profile) => <Career profile={profile} />}</Loaded>
    </Page>
  );
}
