import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { nameOf } from '../parts/words.ts';
import { useSession } from '../shell/session.tsx';

const AT_FIRST = 100;
const AT_MOST = 1000;

function Leaders({ leaders }: { leaders: readonly Schemas['Leader'][] }): VNode {
  const me = useSession().player;
  if (leaders.length === 0) return <p>Nobody has a settled rating yet.</p>;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th class="number rank">
            <abbr title="Rank">#</abbr>
          </th>
          <th>Player</th>
          <th class="number">Rating</th>
          <th class="number">
            <abbr title="Won, drawn and lost">W–D–L</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {leaders.map(({ rank, player, rating, deviation, record }) => (
          <tr key={player.id} class={player.id === me?.id ? 'mine' : undefined}>
            <td class="number rank">{rank}</td>
            <th scope="row">
              <a class="entrant" href={`/players/${player.id}`}>
                {nameOf(player)}
              </a>
            </th>
            <td class="number">
              <b>{Math.round(rating)}</b> <span class="soft">± {Math.round(deviation)}</span>
            </td>
            <td class="number">{[record.won, record.drawn, record.lost].join('–')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeaderboardPage(): VNode {
  const { api, player } = useSession();
  const [limit, setLimit] = useState(AT_FIRST);
  const load = useLoad(() => api.leaderboard({ limit }), [], [limit]);
  const mine = player && (
    <a class="button" href={`/players/${player.id}`}>
      My rating
    </a>
  );
  return (
    <Page title="Leaderboard" actions={mine} narrow>
      <div class="panel stack">
        <Loaded load={load}>{({ items }) => <Leaders leaders={items} />}</Loaded>
        {load.value?.next && limit < AT_MOST && <button onClick={() => setLimit(AT_MOST)}>Show more</button>}
        <p class="soft small">
          Ratings are Glicko-2, and ± is how unsure each one is. A player is listed after enough rated games
          for the rating to settle. It grows less sure each week that they do not play, until they drop off
          the list.
        </p>
      </div>
    </Page>
  );
}
