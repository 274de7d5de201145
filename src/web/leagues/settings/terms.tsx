import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '../../../client/index.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { useChange, useCurrent, type Competition } from '../current.ts';
import { useEdits } from '../edits.ts';
import { NumberField, numberOrNull } from '../number-field.tsx';
import {
  CapField,
  DescriptionField,
  EntryField,
  GroupsField,
  NameField,
  RatedField,
  RoundsField,
} from './fields.tsx';
import { ScoringFields, scoringOf, scoringRequest } from './scoring.tsx';

interface Typed {
  readonly name: string;
  readonly description: string;
  readonly rounds: string;
  readonly groups: string;
  readonly cap: string;
  readonly byes: string;
  readonly closed: boolean;
  readonly rated: boolean;
}

function typedOf({
  name,
  description,
  rounds,
  groups,
  maxEntrants,
  maxRequestedByes,
  entry,
  rated,
}: Competition): Typed {
  return {
    name,
    description: description ?? '',
    rounds: String(rounds ?? ''),
    groups: String(groups ?? ''),
    cap: String(maxEntrants ?? ''),
    byes: String(maxRequestedByes ?? ''),
    closed: entry === 'invitation',
    rated,
  };
}

function requestOf({
  rounds,
  groups,
  cap,
  byes,
  closed,
  ...rest
}: Partial<Typed>): Omit<Input<'updateCompetition'>, 'competitionId'> {
  return {
    ...rest,
    ...(rounds !== undefined && { rounds: numberOrNull(rounds) }),
    ...(groups !== undefined && { groups: numberOrNull(groups) }),
    ...(cap !== undefined && { maxEntrants: numberOrNull(cap) }),
    ...(byes !== undefined && { maxRequestedByes: numberOrNull(byes) }),
    ...(closed !== undefined && { entry: closed ? 'invitation' : 'open' }),
  };
}

/** The form that changes a competition's settings. */
export function Terms(): VNode {
  const { api, competitionId, competition: loaded } = useCurrent();
  // The reply to a save arrives before the page has reloaded.
  const [saved, setSaved] = useState<Competition>();
  const competition = saved && saved.seq > loaded.seq ? saved : loaded;
  const { values, changes, edit, clear } = useEdits(typedOf(competition));
  const scoring = useEdits(scoringOf(competition));
  const { error, submit } = useChange();
  const request = { ...requestOf(changes), ...scoringRequest(scoring, competition.format) };
  const { format } = competition;

  async function save(): Promise<void> {
    setSaved(await api.updateCompetition({ competitionId, ...request }));
    clear();
    scoring.clear();
  }

  return (
    <form class="stack" onSubmit={submit(save)}>
      <NameField value={values.name} onChange={(name) => edit({ name })} />
      <DescriptionField value={values.description} onChange={(description) => edit({ description })} />
      {format === 'swiss' && <RoundsField value={values.rounds} onChange={(rounds) => edit({ rounds })} />}
      {format === 'swiss' && (
        <NumberField
          label="Byes that each may ask for"
          hint="Leave it empty for no limit."
          whole
          min={0}
          value={values.byes}
          onChange={(byes) => edit({ byes })}
        />
      )}
      {format === 'round-robin' && (competition.currentRound === null || 'groups' in changes) && (
        <GroupsField value={values.groups} onChange={(groups) => edit({ groups })} />
      )}
      <CapField value={values.cap} onChange={(cap) => edit({ cap })} />
      <EntryField value={values.closed} onChange={(closed) => edit({ closed })} />
      {format !== 'ladder' && (!competition.hasResults || 'rated' in changes) && (
        <RatedField value={values.rated} onChange={(rated) => edit({ rated })} />
      )}
      {format !== 'ladder' && (
        <ScoringFields
          scoring={scoring}
          format={format}
          withNone="With none, those who are level on points share a rank."
        />
      )}
      <ErrorMessage error={error} />
      <div class="row">
        <button class="primary">Save the settings</button>
        <span role="status">{saved && Object.keys(request).length === 0 && 'Saved.'}</span>
      </div>
    </form>
  );
}
