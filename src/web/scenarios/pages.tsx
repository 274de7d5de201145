import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import type { Input, Schemas } from '../../client/index.ts';
import { boardOf, titleOf } from '../boards/index.ts';
import { useAction } from '../parts/action.ts';
import { Copyable } from '../parts/copy.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { collect } from '../parts/list.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { HouseRules } from '../rules/house-rules.tsx';
import { useSession } from '../shell/session.tsx';
import { ScenarioSheet } from './sheet.tsx';
import { sourceOf } from './source.ts';

function Provenance({
  of: { ruleset, builtIn, author, version, withdrawn, listed },
}: {
  of: Schemas['ScenarioSummary'];
}): VNode {
  const source = sourceOf({ scenarioBuiltIn: builtIn, scenarioAuthor: author, scenarioVersion: version });
  return (
    <p class="soft small">
      {titleOf(ruleset)} · {source}
      {!listed && ' · unlisted'}
      {withdrawn && ' · withdrawn'}
    </p>
  );
}

function ScenarioList({ title, filter }: { title: string; filter: Input<'scenarios'> }): VNode {
  const { api } = useSession();
  return (
    <Panel title={title}>
      <Loaded load={useLoad(() => collect(api.all('scenarios', { ...filter, limit: 1000 })), [api])}>
        {(scenarios) =>
          scenarios.length === 0 ? (
            <p class="soft">None yet. Open any scenario, and change it to make your own.</p>
          ) : (
            <ul class="plain ruled">
              {scenarios.map((each) => (
                <li key={each.id} class="notice-row">
                  <a href={`/scenarios/${each.id}`}>{each.name}</a>
                  <Provenance of={each} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function ScenariosPage(): VNode {
  const { player } = useSession();
  return (
    <Page
      title="Scenarios"
      actions={
        <a class="button primary" href="/workshop">
          Draw your own
        </a>
      }
      narrow
    >
      {player && <ScenarioList title="Yours" filter={{ author: 'me' }} />}
      <ScenarioList title="All" filter={{}} />
    </Page>
  );
}

function Details({ stored, onChange }: { stored: Schemas['StoredScenario']; onChange: () => void }): VNode {
  const { api, player } = useSession();
  const { id, ruleset, description, scenario, latestVersion, withdrawn, listed, createdBy } = stored;
  const board = boardOf(ruleset);
  const mine = createdBy === player?.id;
  const { busy, error, run } = useAction();
  const toggleListing = (): void =>
    run(() => api.reviseScenario({ id, scenario, listed: !listed }).then(onChange));
  return (
    <Panel title="The ground">
      <Provenance of={stored} />
      <p class="soft small notice-row">
        Id: <code>{id}</code>
      </p>
      {latestVersion !== id && <a href={`/scenarios/${latestVersion}`}>There is a later version.</a>}
      {board && <board.Sketch scenario={scenario} />}
      <p>{description}</p>
      <HouseRules of={stored.houseRules} />
      <div class="row">
        {!withdrawn && (
          <a class="button primary" href={`/games/new?scenario=${id}`}>
            Play it
          </a>
        )}
        <a class="button" href={`/workshop?from=${id}`}>
          {mine ? 'Revise or copy it' : 'Make your own from it'}
        </a>
        <button onClick={() => print()}>Print</button>
        {mine && !withdrawn && latestVersion === id && (
          <button disabled={busy} onClick={toggleListing}>
            {listed ? 'Take it out of lists' : 'List it for everyone'}
          </button>
        )}
        {mine && !withdrawn && (
          <Confirm
            label="Withdraw"
            warning="No version so far can be chosen again. Games that have one play on."
            onConfirm={() => api.withdrawScenario({ id }).then(onChange)}
          />
        )}
      </div>
      <ErrorMessage error={error} />
      {!listed && (
        <Copyable label="Its link, which is how others find it" text={`${location.origin}/scenarios/${id}`} />
      )}
    </Panel>
  );
}

export function ScenarioPage(): VNode {
  const { api } = useSession();
  const { id = '' } = useRoute().params;
  const load = useLoad(() => api.scenario({ id }), [id]);
  return (
    <Page title={load.value?.name ?? 'Scenario'} narrow>
      <Loaded load={load}>{(stored) => <Details stored={stored} onChange={load.reload} />}</Loaded>
      {load.value && (
        <div class="on-paper-only">
          <ScenarioSheet {...load.value} />
        </div>
      )}
    </Page>
  );
}
