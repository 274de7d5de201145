import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { UmpireError, type Schemas } from '../../../client/index.ts';
import { Checkbox, Radios, Select } from '../../parts/field.tsx';
import { Loaded, useLoad } from '../../parts/load.tsx';
import { nameOf } from '../../parts/words.ts';
import { useCurrent, useView } from '../current.ts';
import { FormDialog, Opener } from '../form-dialog.tsx';
import { NumberField } from '../number-field.tsx';
import { FORMATS } from '../wording.ts';
import { groundsOf } from '../settings/grounds.ts';

interface Tie {
  /** Says how many entrants are tied, and for how many places. */
  readonly question: string;
  readonly level: readonly string[];
}

const BRACKETS = (['knockout', 'double-elimination'] as const).map((value) => ({ value, ...FORMATS[value] }));

function tieIn(error: unknown): Tie | undefined {
  if (!(error instanceof UmpireError) || error.code !== 'tied-cut') return undefined;
  // The rest of the message is advice for API callers.
  const [question = ''] = error.message.split('. ');
  return { question, level: error.problem.entrants ?? [] };
}

/** For a competition whose own scenario has been withdrawn or hidden. */
function OtherScenario({ value, onChange }: { value: string; onChange: (id: string) => void }): VNode {
  const { api } = useCurrent();
  return (
    <Loaded load={useLoad(() => groundsOf(api), [])}>
      {(all) => (
        <Select
          label="Scenario"
          hint="This competition's scenario is no longer offered, so the knockout needs another."
          choices={[{ value: '', label: 'Choose one' }, ...all.filter(({ solo }) => !solo)]}
          value={value}
          onChange={onChange}
        />
      )}
    </Loaded>
  );
}

function CutDialog({ onClose }: { onClose: () => void }): VNode {
  const { api, competitionId, competition, entrants, playing } = useCurrent();
  const { route } = useLocation();
  const { groups } = competition;
  const [size, setSize] = useState(groups ? '' : playing.length > 4 ? '4' : '2');
  const [perGroup, setPerGroup] = useState(groups === 1 || playing.length >= 3 * (groups ?? 0) ? '2' : '1');
  const [format, setFormat] = useState<Schemas['BracketFormat']>('knockout');
  const [tie, setTie] = useState<Tie>();
  const [through, setThrough] = useState<string[]>([]);

  const [awaited, setAwaited] = useState<readonly string[]>();
  const [force, setForce] = useState(false);
  const [scenario, setScenario] = useState<string>();

  function ask(next: Tie | undefined): void {
    setTie(next);
    setThrough([]);
  }

  async function cut(): Promise<boolean> {
    const numbers = { ...(size && { size: Number(size) }), ...(groups && { perGroup: Number(perGroup) }) };
    try {
      const terms = { ...numbers, format, through, force, ...(scenario && { scenario }) };
      route(`/competitions/${(await api.cutToKnockout({ competitionId, ...terms })).id}`);
      return true;
    } catch (error) {
      if (error instanceof UmpireError && error.code === 'results-outstanding') {
        setAwaited(error.problem.entrants ?? []);
        return false;
      }
      if (error instanceof UmpireError && error.code === 'scenario-unavailable' && scenario === undefined) {
        setScenario('');
        return false;
      }
      const found = tieIn(error);
      if (!found) throw error;
      if (found.level.join() === tie?.level.join())
        throw new Error('Choose exactly one entrant for each place that is left.', { cause: error });
      ask(found);
      return false;
    }
  }

  return (
    <FormDialog title="Cut to a knockout" verb="Make the knockout" onSubmit={cut} onClose={onClose}>
      {groups !== null && (
        <NumberField
          label="How many from each group"
          hint="Two of one group are kept apart in the first round."
          whole
          required
          min={1}
          value={perGroup}
          onChange={(typed) => {
            setPerGroup(typed);
            ask(undefined);
          }}
        />
      )}
      <NumberField
        label="How many go through"
        hint={
          groups
            ? 'Any more places go to the best of those who came next in their groups.'
            : 'They are seeded by rank, in a competition of their own.'
        }
        placeholder={groups ? String(groups * Number(perGroup)) : undefined}
        whole
        required={groups === null}
        min={2}
        max={playing.length}
        value={size}
        onChange={(typed) => {
          setSize(typed);
          ask(undefined);
        }}
      />
      {scenario !== undefined && <OtherScenario value={scenario} onChange={setScenario} />}
      <Radios label="Format" choices={BRACKETS} value={format} onChange={setFormat} />
      {awaited && (
        <>
          <p class="notice" role="alert">
            Results are still to come for{' '}
            {awaited.map((id) => nameOf(entrants.get(id) ?? { name: null })).join(', ')}.
          </p>
          <Checkbox label="Cut without them" value={force} onChange={setForce} />
        </>
      )}
      {tie && (
        <fieldset class="stack tight">
          <legend>
            <span role="alert">{tie.question}. Who goes through?</span>
          </legend>
          {tie.level.map((id) => (
            <Checkbox
              key={id}
              label={nameOf(entrants.get(id) ?? { name: null })}
              value={through.includes(id)}
              onChange={(goes) => setThrough(goes ? [...through, id] : through.filter((each) => each !== id))}
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}

export function Cut(): VNode | null {
  const { api, competitionId, playing } = useCurrent();
  const cuts = useView(() => api.competitions({ cutFrom: competitionId }));
  if (playing.length < 2 || cuts.value?.items.length !== 0) return null;
  return <Opener label="Cut to a knockout">{(close) => <CutDialog onClose={close} />}</Opener>;
}
