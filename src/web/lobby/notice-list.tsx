import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { Loaded, useLoad, type Load } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { useNotices } from '../shell/notices.tsx';
import { useSession } from '../shell/session.tsx';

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

function Latest({ title, load }: { title: string; load: Load<{ items: readonly Told[] }> }): VNode {
  return (
    <Panel title={title}>
      <Loaded load={load}>
        {({ items }) => (items.length > 0 ? <Rows items={items} /> : <p class="soft">Nothing yet.</p>)}
      </Loaded>
    </Panel>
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
    'sign-in-method-added',
    'operator-token-made',
    'recovery-code-used',
  ];
  const load = useLoad(
    () => api.myNotices({ types, exclude: ['try'], newestFirst: true, limit: LATEST }),
    [api],
  );
  return <Latest title="News" load={load} />;
}

export function PublicFeed(): VNode {
  const { api } = useSession();
  return <Latest title="Around the club" load={useLoad(() => api.happenings({ limit: LATEST }), [])} />;
}
