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
  const types: Schemas['NoticeType'][] = [
    'game-ended',
    'game-declined',
    'undo-requested',
    'undo-agreed',
    'undo-declined',
    'undo-lapsed',
    'paired',
    'result-disputed',
    'admitted',
    'place-changed',
    'match-dropout',
    'match-withdrawn',
    'result-changed',
    'cut-outdated',
    'ruling',
    'sign-in-link-made',
    'operator-token-made',
    'recovery-code-used',
  ];
  const load = useLoad(() => api.myNotices({ types, newestFirst: true, limit: LATEST }), [api]);
  return (
    <Panel title="News">
      <Loaded load={load}>
        {({ items }) => (items.length > 0 ? <Rows items={items} /> : <p class="soft">Nothing yet.</p>)}
      </Loaded>
    </Panel>
  );
}

type Item = Told & Pick<Schemas['Happening'], 'round'> & { readonly type: string };

/** The service leaves a withdrawn round out of its feed, but a page that is open has had it already. */
function withItem(shown: readonly Item[], item: Item): Item[] {
  const isRetracted = ({ competitionId, round }: Item): boolean =>
    item.type === 'ROUND_WITHDRAWN' && competitionId === item.competitionId && round === item.round;
  return [item, ...shown.filter((each) => each.cursor !== item.cursor && !isRetracted(each))].slice(
    0,
    LATEST,
  );
}

export function PublicFeed(): VNode {
  const [items, setItems] = useState<readonly Item[]>([]);
  useSubscription<Item>('feed', {
    query: `subscription { feed(last: ${LATEST}) { cursor type round at text gameId competitionId } }`,
    onItem: (item) => setItems((shown) => withItem(shown, item)),
    // Each connection starts with the latest.
    onGap: () => undefined,
  });
  return (
    <Panel title="Around the club">
      {items.length > 0 ? <Rows items={items} /> : <p class="soft">Nothing yet.</p>}
    </Panel>
  );
}
