import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Schemas } from '../../client/index.ts';
import { SignedIn } from '../account/sign-up.tsx';
import { boardOf, BOARDS } from '../boards/index.ts';
import { Select } from '../parts/field.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { scenariosOnOffer } from '../scenarios/menu.ts';
import { HouseRules } from '../rules/house-rules.tsx';
import { menuLabelOf } from '../scenarios/source.ts';
import { useSession } from '../shell/session.tsx';
import { Terms } from './terms.tsx';

function Briefing({
  chosen: { ruleset, description, scenario, houseRules },
}: {
  chosen: Schemas['StoredScenario'];
}): VNode {
  const board = boardOf(ruleset);
  return (
    <>
      {board && <board.Sketch scenario={scenario} />}
      <p>{description ?? board?.blurb}</p>
      <HouseRules of={houseRules} />
    </>
  );
}

function Setup({ scenarios }: { scenarios: readonly Schemas['ScenarioSummary'][] }): VNode {
  const { api } = useSession();
  const { query } = useLocation();
  const [id, setId] = useState(query.scenario ?? BOARDS[0]?.starter ?? '');
  const load = useLoad(() => api.scenario({ id }), [], [id]);
  // An earlier version, or someone's unlisted scenario, is in no list, but a link can ask for it.
  const unlisted = load.value && !scenarios.some((each) => each.id === load.value?.id) ? [load.value] : [];
  const choices = [...scenarios, ...unlisted].map((each) => ({ value: each.id, label: menuLabelOf(each) }));
  return (
    <div class="columns">
      <Panel title="The ground">
        <Select label="Scenario" choices={choices} value={id} onChange={setId} />
        <Loaded load={load}>{(chosen) => <Briefing chosen={chosen} />}</Loaded>
        <p>
          <a href="/scenarios">See all scenarios</a>, or <a href="/workshop">draw your own table</a>.
        </p>
      </Panel>
      <Panel title="The terms">{load.value && <Terms {...load.value} />}</Panel>
    </div>
  );
}

function Offer(): VNode {
  const { api } = useSession();
  const load = useLoad(() => scenariosOnOffer(api), []);
  return <Loaded load={load}>{(scenarios) => <Setup scenarios={scenarios} />}</Loaded>;
}

export function NewGamePage(): VNode {
  return (
    <Page title="New game">
      <SignedIn to="make a game">
        <Offer />
      </SignedIn>
    </Page>
  );
}
