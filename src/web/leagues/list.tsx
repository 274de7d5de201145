// The leaderboard and players' pages use these styles too, so they are not left to a competition's page.
import './competition.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input, Schemas } from '../../client/index.ts';
import { WaitingInCompetitions } from '../lobby/notice-list.tsx';
import { collect } from '../parts/list.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { useSession } from '../shell/session.tsx';
import { summaryOf } from './wording.ts';

type Summary = Schemas['CompetitionSummary'];

const PAGE = 20;
const LONGEST = 1000;

const ROLES: readonly { filter: Input<'competitions'>; tag: string; urgent?: boolean }[] = [
  { filter: { invited: 'me' }, tag: 'You are invited', urgent: true },
  { filter: { organiser: 'me' }, tag: 'You organise' },
  { filter: { player: 'me', entrantStatus: 'active' }, tag: 'You are entered' },
  { filter: { player: 'me', entrantStatus: 'waiting' }, tag: 'You are on the waiting list' },
  { filter: { player: 'me', entrantStatus: 'dropped' }, tag: 'You have dropped out' },
  { filter: { organiser: 'me', archived: true }, tag: 'Archived' },
  { filter: { player: 'me', archived: true }, tag: 'Archived' },
];

function Row({ summary, tag, urgent }: { summary: Summary; tag?: string; urgent?: boolean }): VNode {
  return (
    <li class="game-row">
      <div>
        <a href={`/competitions/${summary.id}`}>{summary.name}</a>
        <p class="soft small">{summaryOf(summary)}</p>
      </div>
      <div>
        {tag && <span class={urgent ? 'tag urgent' : 'tag'}>{tag}</span>}
        <p class="soft small">
          <Ago at={summary.createdAt} />
        </p>
      </div>
    </li>
  );
}

function Mine(): VNode {
  const { api } = useSession();
  const load = useLoad(async () => {
    const lists = ROLES.map(async ({ filter, ...role }) =>
      (await collect(api.all('competitions', filter))).map((summary) => ({ summary, ...role })),
    );
    const rows = (await Promise.all(lists)).flat();
    return rows.filter((row) => row === rows.find(({ summary }) => summary.id === row.summary.id));
  }, [api]);
  return (
    <Panel title="Yours">
      <Loaded load={load}>
        {(rows) =>
          rows.length === 0 ? (
            <p class="soft">You are in no competition. Enter one, or run your own.</p>
          ) : (
            <ul class="plain ruled">
              {rows.map((row) => (
                <Row key={row.summary.id} {...row} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function CompetitionRows({ filter, empty }: { filter: Input<'competitions'>; empty: string }): VNode {
  const { api } = useSession();
  const [limit, setLimit] = useState(PAGE);
  return (
    <Loaded load={useLoad(() => api.competitions({ ...filter, limit }), [JSON.stringify(filter)], [limit])}>
      {({ items, next }) => (
        <>
          {items.length === 0 && <p class="soft">{empty}</p>}
          <ul class="plain ruled" hidden={items.length === 0}>
            {items.map((summary) => (
              <Row key={summary.id} summary={summary} />
            ))}
          </ul>
          {next !== null && limit < LONGEST && (
            <button onClick={() => setLimit(Math.min(2 * limit, LONGEST))}>Show more</button>
          )}
        </>
      )}
    </Loaded>
  );
}

export function CompetitionsPage(): VNode {
  const { player } = useSession();
  const actions = (
    <>
      <a class="button" href="/leaderboard">
        Leaderboard
      </a>
      <a class="button primary" href="/competitions/new">
        New competition
      </a>
    </>
  );
  return (
    <Page title="Competitions" actions={actions} narrow>
      <WaitingInCompetitions />
      {player && <Mine />}
      <Panel title="All, newest first">
        <CompetitionRows filter={{}} empty="Nobody has made one yet." />
      </Panel>
    </Page>
  );
}
