import type { VNode } from 'preact';
import { Field, Select } from '../../parts/field.tsx';
import { Loaded, useLoad } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { detailsOfRound } from '../about.tsx';
import { useCurrent } from '../current.ts';
import { useEdits } from '../edits.ts';
import { FormDialog, Opener } from '../form-dialog.tsx';
import { LongList } from '../long-list.tsx';
import { groundsOf } from './grounds.ts';

/** Stands in the menu for the round's own copy of a scenario, which has no id. */
const OWN_COPY = ' ';

function RoundDialog({ number, onClose }: { number: number; onClose: () => void }): VNode {
  const { api, competitionId, competition } = useCurrent();
  const { date, scenarioName } = competition.schedule.find((round) => round.number === number) ?? {};
  const { values, changes, edit } = useEdits({ date: date ?? '', scenario: scenarioName ? OWN_COPY : '' });
  const grounds = useLoad(() => groundsOf(api), []);
  const present = [
    { value: '', label: competition.scenario ? `The usual: ${competition.scenario.name}` : 'None' },
    ...(scenarioName ? [{ value: OWN_COPY, label: scenarioName }] : []),
  ];
  const save = (): Promise<unknown> =>
    api.scheduleRound({
      competitionId,
      number,
      ...(changes.date !== undefined && { date: changes.date || null }),
      ...(changes.scenario !== undefined && { scenario: changes.scenario || null }),
    });
  return (
    <FormDialog title={`Round ${number}`} verb="Save" onSubmit={save} onClose={onClose}>
      <Field label="Date">
        {(wiring) => (
          <input
            {...wiring}
            type="date"
            value={values.date}
            onInput={(event) => edit({ date: event.currentTarget.value })}
          />
        )}
      </Field>
      {competition.roundsWithGames.includes(number) ? (
        <p class="soft small">Its games are made, so its scenario is fixed.</p>
      ) : (
        <Loaded load={grounds}>
          {(all) => (
            <Select
              label="Scenario"
              hint={
                competition.games === 'none' &&
                'This competition makes no games, so it only tells players what to set up.'
              }
              choices={[...present, ...all.filter(({ solo }) => !solo)]}
              value={values.scenario}
              onChange={(scenario) => edit({ scenario })}
            />
          )}
        </Loaded>
      )}
    </FormDialog>
  );
}

export function Schedule(): VNode {
  const { competition } = useCurrent();
  const { plannedRounds, currentRound, schedule } = competition;
  const known = Math.max(currentRound ?? 0, schedule.at(-1)?.number ?? 0);
  const count = plannedRounds ? Math.max(plannedRounds, known) : known + 1;
  return (
    <Panel title="Dates and scenarios">
      <LongList
        items={Array.from({ length: count }, (_, index) => index + 1)}
        find="Find a round"
        textOf={String}
      >
        {(number) => (
          <li key={number} class="row">
            <span class="grow">
              Round {number} <span class="soft small">{detailsOfRound(competition, number)}</span>
            </span>
            <Opener
              label={
                <>
                  Change<span class="unseen"> round {number}</span>
                </>
              }
              look="compact"
            >
              {(close) => <RoundDialog number={number} onClose={close} />}
            </Opener>
          </li>
        )}
      </LongList>
    </Panel>
  );
}
