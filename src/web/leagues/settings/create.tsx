import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Input, Schemas } from '../../../client/index.ts';
import { SignedIn } from '../../account/sign-up.tsx';
import { useAction } from '../../parts/action.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Checkbox, Radios, Select } from '../../parts/field.tsx';
import { Loaded, useLoad } from '../../parts/load.tsx';
import { Page } from '../../parts/page.tsx';
import { duration } from '../../parts/time.tsx';
import { useSession } from '../../shell/session.tsx';
import { useEdits, type Edits } from '../edits.ts';
import { NumberField, numberOrNull } from '../number-field.tsx';
import { FORMATS, keysOf } from '../wording.ts';
import {
  CapField,
  DescriptionField,
  EntryField,
  GroupsField,
  NameField,
  RatedField,
  RoundsField,
} from './fields.tsx';
import { groundsOf, type Ground } from './grounds.ts';
import { scoringRequest, ScoringFields, USUAL_SCORING, type Scoring } from './scoring.tsx';

const USUAL = {
  name: '',
  format: 'swiss' as Schemas['CompetitionFormat'],
  rounds: '',
  twoLegs: false,
  groups: '',
  attempts: '',
  scenario: '',
  realCards: false,
  clock: '',
  rated: false,
  closed: false,
  cap: '',
  description: '',
};

type Wishes = typeof USUAL;

const CLOCKS = [120, 600, 86_400, 259_200, 604_800].map((seconds) => ({
  value: String(seconds),
  label: duration(seconds),
}));

/** Settings that do not apply to the chosen format are left out. */
function requestOf(wishes: Wishes, scoring: Edits<Scoring>): Input<'createCompetition'> {
  const { name, format, scenario, clock } = wishes;
  return {
    name,
    format,
    description: wishes.description,
    maxEntrants: numberOrNull(wishes.cap),
    entry: wishes.closed ? 'invitation' : 'open',
    ...(format === 'swiss' && { rounds: numberOrNull(wishes.rounds) }),
    ...(format === 'round-robin' && { legs: wishes.twoLegs ? 2 : 1, groups: numberOrNull(wishes.groups) }),
    ...(format === 'ladder'
      ? { attempts: numberOrNull(wishes.attempts) }
      : {
          rated: wishes.rated,
          ...scoringRequest(scoring, wishes.format),
        }),
    ...(scenario && {
      scenario,
      games: wishes.realCards ? 'reported' : 'seeded',
      clock: clock ? { secondsPerMove: Number(clock) } : null,
    }),
  };
}

interface OptionsProps {
  readonly wishes: Wishes;
  readonly wish: (change: Partial<Wishes>) => void;
  readonly scoring: Edits<Scoring>;
}

function MoreOptions({ wishes, wish, scoring }: OptionsProps): VNode {
  return (
    <details>
      <summary>More options</summary>
      <div class="stack">
        <DescriptionField value={wishes.description} onChange={(description) => wish({ description })} />
        <CapField value={wishes.cap} onChange={(cap) => wish({ cap })} />
        <EntryField value={wishes.closed} onChange={(closed) => wish({ closed })} />
        {wishes.scenario && (
          <>
            <Checkbox
              label="Real cards"
              hint="Players report what they flip. Otherwise the umpire deals."
              value={wishes.realCards}
              onChange={(realCards) => wish({ realCards })}
            />
            <Select
              label="Time for each move"
              choices={[{ value: '', label: 'No limit' }, ...CLOCKS]}
              value={wishes.clock}
              onChange={(clock) => wish({ clock })}
            />
          </>
        )}
        {wishes.format !== 'ladder' && (
          <>
            <RatedField value={wishes.rated} onChange={(rated) => wish({ rated })} />
            <ScoringFields
              scoring={scoring}
              format={wishes.format}
              withNone="With none ticked, you get the usual ones for the format."
            />
          </>
        )}
      </div>
    </details>
  );
}

function Form({ grounds }: { grounds: readonly Ground[] }): VNode {
  const { api } = useSession();
  const { route } = useLocation();
  const [wishes, setWishes] = useState(USUAL);
  const scoring = useEdits(USUAL_SCORING);
  const { busy, error, submit } = useAction();
  const wish = (change: Partial<Wishes>): void => setWishes({ ...wishes, ...change });
  const suiting = (format: string): Ground[] => grounds.filter(({ solo }) => solo === (format === 'ladder'));
  const { format } = wishes;

  function chooseFormat(next: Wishes['format']): void {
    const kept = suiting(next).find(({ value }) => value === wishes.scenario);
    const usual = next === 'ladder' ? suiting(next)[0] : undefined;
    wish({ format: next, scenario: (kept ?? usual)?.value ?? '' });
  }

  const create = async (): Promise<void> =>
    route(`/competitions/${(await api.createCompetition(requestOf(wishes, scoring))).id}`);

  return (
    <form class="panel stack" onSubmit={submit(create)}>
      <NameField value={wishes.name} onChange={(name) => wish({ name })} />
      <Radios
        label="Format"
        choices={keysOf(FORMATS).map((value) => ({ value, ...FORMATS[value] }))}
        value={format}
        onChange={chooseFormat}
      />
      {format === 'swiss' && <RoundsField value={wishes.rounds} onChange={(rounds) => wish({ rounds })} />}
      {format === 'round-robin' && (
        <GroupsField value={wishes.groups} onChange={(groups) => wish({ groups })} />
      )}
      {format === 'round-robin' && (
        <Checkbox
          label="Two legs"
          hint="Each pair meets twice, and swaps sides."
          value={wishes.twoLegs}
          onChange={(twoLegs) => wish({ twoLegs })}
        />
      )}
      {format === 'ladder' && (
        <NumberField
          label="Attempts each"
          placeholder="3"
          whole
          min={1}
          value={wishes.attempts}
          onChange={(attempts) => wish({ attempts })}
        />
      )}
      <Select
        label="Scenario"
        hint="With a scenario, players who have accounts get their games here."
        choices={[{ value: '', label: 'None: only record results' }, ...suiting(format)]}
        value={wishes.scenario}
        onChange={(scenario) => wish({ scenario })}
      />
      <MoreOptions wishes={wishes} wish={wish} scoring={scoring} />
      <ErrorMessage error={error} />
      <button class="primary" disabled={busy}>
        Create the competition
      </button>
    </form>
  );
}

function LoadedForm(): VNode {
  const { api } = useSession();
  const load = useLoad(() => groundsOf(api), []);
  return <Loaded load={load}>{(grounds) => <Form grounds={grounds} />}</Loaded>;
}

export function NewCompetitionPage(): VNode {
  return (
    <Page title="New competition" narrow>
      <SignedIn to="run a competition">
        <LoadedForm />
      </SignedIn>
    </Page>
  );
}
