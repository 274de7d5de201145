import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { useNotices } from '../shell/notices.tsx';
import { useSession } from '../shell/session.tsx';
import { useSubscription } from '../shell/subscription.ts';

type Told = Pick<Schemas['Happening'], 'cursor' | 'at' | 'text' | 'gameId' | 'competitionId'>;

const LATEST = 8;

function pageOf({ gameId, competitionId }: Told): string {
  if (gameId) return `/games/${gameId}`;
  return competitionId ? `/competitions/${competitionId}` : '/account';
}

function Rows({ items }: { items: readonly Told[] }): VNode {
  return (
    <ul class="plain ruled">
      {items.map((item) => (
        <li key={item.cursor} class="notice-row">
          <a href={pageOf(item)}>{item.text}</a>{' '}
          <span class="soft small">
            <Ago at={item.at} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What competitions need of the player. Games that do have a list of their own. */
export function WaitingInCompetitions(): VNode | null {
  const { inCompetitions } = useNotices();
  if (inCompetitions.length === 0) return null;
  return (
    <Panel title="Waiting for you">
      <Rows items={inCompetitions} />
    </Panel>
  );
}

export function MyNews(): VNode {
  const { api } = useSession();
  const { heard } = useNotices();
  const types: Schemas['NoticeType'][] = [
    'game-ended',
    'game-declined',
    'paired',
    'result-disputed',
    'ruling',
    'sign-in-link-made',
    'operator-token-made',
    'recovery-code-used',
  ];
  const load = useLoad(() => api.myNotices({ types, newestFirst: true, limit: LATEST }), [api], [heard]);
  return (
    <Panel title="News">
      <Loaded load={load}>
        {({ items }) => (items.length > 0 ? <Rows items={items} /> : <p class="soft">Nothing yet.</p>)}
      </Loaded>
    </Panel>
  );
}

export function PublicFeed(): VNode {
  const [items, setItems] = useState<readonly Told[]>([]);
  useSubscription<Told>('feed', {
    query: `subscription { feed(last: ${LATEST}) { cursor at text gameId competitionId } }`,
    onItem: (item) =>
      setItems((shown) => [item, ...shown.filter(({ cursor }) => cursor !== item.cursor)].slice(0, LATEST)),
    // Each connection starts with the latest.
    onGap: () => undefined,
  });
  return (
    <Panel title="Around the club">
      {items.length > 0 ? <Rows items={items} /> : <p class="soft">Nothing yet.</p>}
    </Panel>
  );
}
