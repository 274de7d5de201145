import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { Checkbox } from '../../parts/field.tsx';
import { NumberField } from '../number-field.tsx';
import { keysOf, TIE_BREAKS } from '../wording.ts';

type Outcome = keyof Schemas['MatchPoints'];

export interface Scoring {
  /** The text as typed. An empty field gets the service's default. */
  readonly points: Partial<Record<Outcome, string | number>>;
  readonly tieBreaks: Schemas['TieBreak'][];
}

const POINTS: Record<Outcome, { label: string; usually: string }> = {
  win: { label: 'Win', usually: '3' },
  draw: { label: 'Draw', usually: '1' },
  loss: { label: 'Loss', usually: '0' },
  bye: { label: 'Bye', usually: 'A win' },
  requestedBye: { label: 'Requested bye', usually: 'A draw' },
};

export function pointsOf({ points }: Scoring): Partial<Schemas['MatchPoints']> {
  const given = Object.entries(points).filter(([, typed]) => typed !== '');
  return Object.fromEntries(given.map(([outcome, typed]) => [outcome, Number(typed)]));
}

interface Props {
  readonly scoring: Scoring;
  /** What it means to choose no tie-break. */
  readonly withNone: string;
  readonly onChange: (scoring: Scoring) => void;
}

export function ScoringFields({ scoring: { points, tieBreaks }, withNone, onChange }: Props): VNode {
  function toggle(name: Schemas['TieBreak'], wanted: boolean): void {
    onChange({
      points,
      tieBreaks: wanted ? [...tieBreaks, name] : tieBreaks.filter((each) => each !== name),
    });
  }
  return (
    <>
      <fieldset class="side-by-side in-threes">
        <legend class="eyebrow">Points</legend>
        {keysOf(POINTS).map((outcome) => (
          <NumberField
            key={outcome}
            label={POINTS[outcome].label}
            placeholder={POINTS[outcome].usually}
            value={String(points[outcome] ?? '')}
            onChange={(typed) => onChange({ tieBreaks, points: { ...points, [outcome]: typed } })}
          />
        ))}
      </fieldset>
      <fieldset class="stack tight">
        <legend class="eyebrow">Tie-breaks, in the order that you tick them</legend>
        {keysOf(TIE_BREAKS).map((name) => (
          <Checkbox
            key={name}
            {...TIE_BREAKS[name]}
            value={tieBreaks.includes(name)}
            onChange={(wanted) => toggle(name, wanted)}
          />
        ))}
        <p class="notice" role="status">
          {tieBreaks.map((name) => TIE_BREAKS[name].label).join(', then ') || withNone}
        </p>
      </fieldset>
    </>
  );
}

export function EntryField(props: { value: boolean; onChange: (byInvitation: boolean) => void }): VNode {
  return <Checkbox label="By invitation only" hint="Otherwise any player can enter." {...props} />;
}

export function RoundsField(props: { value: string; onChange: (rounds: string) => void }): VNode {
  return <NumberField label="Rounds" hint="Leave it empty to decide as you go." whole min={1} {...props} />;
}
