import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SignInChoices } from '../account/sign-in.tsx';
import { useAction } from '../parts/action.ts';
import { download } from '../parts/download.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { capitalised, nameOf } from '../parts/words.ts';
import { useSession } from '../shell/session.tsx';
import { Invitations } from './invitations.tsx';
import { ContentRow, PlayerRow } from './rows.tsx';
import { Search } from './search.tsx';

const LOG_PAGE = 25;
const LONGEST = 1000;

function Export(): VNode {
  const { api } = useSession();
  const { busy, error, run } = useAction();
  async function save(): Promise<void> {
    download(
      `umpire-${new Date().toISOString().slice(0, 10)}.jsonl.gz`,
      await api.adminExport(),
      'application/gzip',
    );
  }
  return (
    <Panel title="Export">
      <p>
        Everything but the private signing key and the seeds of running games, which get a new deal if it is
        restored. It has the players’ secrets, so keep it safe.
      </p>
      <ErrorMessage error={error} />
      <div class="row">
        <button disabled={busy} onClick={() => run(save)}>
          Take an export
        </button>
      </div>
    </Panel>
  );
}

function Log(): VNode {
  const { api } = useSession();
  const [limit, setLimit] = useState(LOG_PAGE);
  return (
    <Panel title="Log">
      <Loaded load={useLoad(() => api.adminLog({ limit }), [api], [limit])}>
        {({ items, next }) => (
          <>
            <ul class="plain ruled">
              {items.map(({ id, at, action, by, player, subjectName, formerName, newName, reason }) => (
                <li key={id} class="notice-row">
                  <b>{capitalised(action.replaceAll('-', ' '))}</b>{' '}
                  {[
                    player && nameOf(player),
                    formerName && `formerly ${formerName}`,
                    newName && `given the name ${newName}`,
                    subjectName,
                  ]
                    .filter(Boolean)
                    .join(', ')}
                  <p class="soft small">
                    By {by ? nameOf(by) : 'the command line'}, <Ago at={at} />. {reason}
                  </p>
                </li>
              ))}
            </ul>
            {next !== null && limit < LONGEST && (
              <button onClick={() => setLimit(Math.min(2 * limit, LONGEST))}>Show more</button>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Desk(): VNode {
  const { api } = useSession();
  return (
    <>
      <Search title="Players" find={api.adminPlayers}>
        {(player) => <PlayerRow player={player} />}
      </Search>
      <Search title="Competitions" find={api.adminCompetitions}>
        {(content) => <ContentRow kind="Competition" content={content} />}
      </Search>
      <Search title="Scenarios" find={api.adminScenarios}>
        {(content) => <ContentRow kind="Scenario" content={content} />}
      </Search>
      <Invitations />
      <Export />
      <Log />
    </>
  );
}

export function AdminPage(): VNode {
  const { operator, become } = useSession();
  return (
    <Page title="Operator's desk" narrow>
      {operator ? (
        <Desk />
      ) : (
        <Panel title="For whoever runs this service">
          <p>
            On its host, run <code>umpire token NAME --admin</code>, and paste the token in place of a link.
          </p>
          <SignInChoices onEnter={become} />
        </Panel>
      )}
    </Page>
  );
}
