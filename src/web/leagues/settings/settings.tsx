import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '../../../client/index.ts';
import { Copyable } from '../../parts/copy.tsx';
import { Confirm } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { TextField } from '../../parts/field.tsx';
import { Panel } from '../../parts/page.tsx';
import { nameOf } from '../../parts/words.ts';
import { useChange, useCurrent } from '../current.ts';
import { PlayerForm } from '../entrants/player-form.tsx';
import { numberOrNull } from '../number-field.tsx';
import { EntryField, pointsOf, RoundsField, ScoringFields, type Scoring } from './scoring.tsx';

interface Edits {
  readonly name?: string;
  readonly rounds?: string;
  readonly closed?: boolean;
  readonly scoring?: Scoring;
}

/** Only what was edited is sent, so that another organiser's changes stay. */
function changesOf({
  name,
  rounds,
  closed,
  scoring,
}: Edits): Omit<Input<'updateCompetition'>, 'competitionId'> {
  return {
    ...(name !== undefined && { name }),
    ...(rounds !== undefined && { rounds: numberOrNull(rounds) }),
    ...(closed !== undefined && { entry: closed ? 'invitation' : 'open' }),
    ...(scoring && { points: pointsOf(scoring), tieBreaks: scoring.tieBreaks }),
  };
}

function Terms(): VNode {
  const { api, competitionId, competition } = useCurrent();
  const [edits, setEdits] = useState<Edits>({});
  const [saved, setSaved] = useState<Edits>();
  const { error, submit } = useChange();
  const edit = (change: Edits): void => setEdits({ ...(saved === edits ? {} : edits), ...change });

  async function save(): Promise<void> {
    await api.updateCompetition({ competitionId, ...changesOf(edits) });
    setSaved(edits);
  }

  return (
    <form class="stack" onSubmit={submit(save)}>
      <TextField
        label="Name"
        required
        maxLength={100}
        value={edits.name ?? competition.name}
        onChange={(name) => edit({ name })}
      />
      {competition.format === 'swiss' && (
        <RoundsField
          value={edits.rounds ?? String(competition.rounds ?? '')}
          onChange={(rounds) => edit({ rounds })}
        />
      )}
      <EntryField
        value={edits.closed ?? competition.entry === 'invitation'}
        onChange={(closed) => edit({ closed })}
      />
      {competition.format !== 'ladder' && (
        <ScoringFields
          scoring={edits.scoring ?? competition}
          withNone="With none, those who are level on points share a rank."
          onChange={(scoring) => edit({ scoring })}
        />
      )}
      <ErrorMessage error={error} />
      <div class="row">
        <button class="primary">Save the settings</button>
        <span role="status">{saved === edits && 'Saved.'}</span>
      </div>
    </form>
  );
}

function Organisers(): VNode {
  const { api, competitionId, competition, refresh } = useCurrent();
  const { organisers } = competition;
  return (
    <Panel title="Organisers">
      <ul class="plain ruled">
        {organisers.map((organiser) => (
          <li key={organiser.id} class="row apart">
            <a class="entrant" href={`/players/${organiser.id}`}>
              {nameOf(organiser)}
            </a>
            {organisers.length > 1 && (
              <Confirm
                label="Remove"
                warning={`${nameOf(organiser)} will no longer be able to run this competition.`}
                onConfirm={() => api.removeOrganiser({ competitionId, player: organiser.id }).then(refresh)}
              />
            )}
          </li>
        ))}
      </ul>
      <PlayerForm
        label="Another organiser"
        verb="Add"
        hint="A player's name. An organiser can do all that you can."
        onFound={(player) => api.addOrganiser({ competitionId, player })}
      />
    </Panel>
  );
}

export function Settings(): VNode {
  const { competitionId } = useCurrent();
  return (
    <div class="columns from-top">
      <Panel title="Settings">
        <Terms />
      </Panel>
      <div class="stack">
        <Organisers />
        <Panel title="Pass it on">
          <Copyable
            label="Anyone can follow it here"
            text={`${location.origin}/competitions/${competitionId}`}
          />
        </Panel>
      </div>
    </div>
  );
}
