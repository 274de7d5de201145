import type { VNode } from 'preact';
import type { Input, Schemas } from '../../../client/index.ts';
import { Checkbox, Select } from '../../parts/field.tsx';
import type { Competition } from '../current.ts';
import type { Edits } from '../edits.ts';
import { NumberField } from '../number-field.tsx';
import { keysOf, TIE_BREAK_RULES, TIE_BREAKS } from '../wording.ts';
import { MarginFields, marginOf, rowOf, type MarginRow } from './margins.tsx';

type Outcome = keyof Schemas['MatchPoints'];

/** Points are the text as typed. An empty field is worth what its placeholder says. */
export interface Scoring extends Record<Outcome, string> {
  readonly margins: MarginRow[];
  readonly tieBreaks: Schemas['TieBreak'][];
  readonly tieBreakRules: Schemas['TieBreakRules'];
}

export const USUAL_SCORING: Scoring = {
  win: '',
  draw: '',
  loss: '',
  bye: '',
  requestedBye: '',
  margins: [],
  tieBreaks: [],
  tieBreakRules: 'fide-2026',
};

const POINTS: Record<Outcome, { label: string; usually: string }> = {
  win: { label: 'Win', usually: '3' },
  draw: { label: 'Draw', usually: '1' },
  loss: { label: 'Loss', usually: '0' },
  bye: { label: 'Bye', usually: 'A win' },
  requestedBye: { label: 'Requested bye', usually: 'A draw' },
};

/** A bye that keeps pace with a win or a draw is left empty, so that its placeholder says so. */
export function scoringOf({ format, points, margins, tieBreaks, tieBreakRules }: Competition): Scoring {
  const { win, draw, loss, bye, requestedBye } = points;
  return {
    win: String(win),
    draw: String(draw),
    loss: String(loss),
    bye: bye === (format === 'round-robin' ? 0 : win) ? '' : String(bye),
    requestedBye: requestedBye === draw ? '' : String(requestedBye),
    margins: margins.map(rowOf),
    tieBreaks,
    tieBreakRules,
  };
}

type Format = Schemas['CompetitionFormat'];

function worth(values: Scoring, outcome: Outcome, format?: Format): number {
  if (values[outcome] !== '') return Number(values[outcome]);
  if (outcome === 'bye') return format === 'round-robin' ? 0 : worth(values, 'win');
  return outcome === 'requestedBye' ? worth(values, 'draw') : Number(POINTS[outcome].usually);
}

/** Only what was changed. */
export function scoringRequest(
  { values, changes }: Edits<Scoring>,
  format: Format,
): Pick<Input<'updateCompetition'>, 'points' | 'margins' | 'tieBreaks' | 'tieBreakRules'> {
  const { margins, tieBreaks, tieBreakRules } = changes;
  const points = keysOf(POINTS).filter((outcome) => outcome in changes);
  return {
    ...(points.length > 0 && {
      points: Object.fromEntries(points.map((outcome) => [outcome, worth(values, outcome, format)])),
    }),
    ...(margins && { margins: margins.map(marginOf) }),
    ...(tieBreaks && { tieBreaks }),
    ...(tieBreakRules && { tieBreakRules }),
  };
}

interface Props {
  readonly scoring: Edits<Scoring>;
  readonly format: Schemas['CompetitionFormat'];
  /** What it means to choose no tie-break. */
  readonly withNone: string;
}

export function ScoringFields({ scoring: { values, edit }, format, withNone }: Props): VNode {
  const { tieBreaks } = values;
  function toggle(name: Schemas['TieBreak'], wanted: boolean): void {
    edit({ tieBreaks: wanted ? [...tieBreaks, name] : tieBreaks.filter((each) => each !== name) });
  }
  return (
    <>
      <fieldset class="side-by-side in-threes">
        <legend class="eyebrow">Points</legend>
        {keysOf(POINTS).map((outcome) => (
          <NumberField
            key={outcome}
            label={POINTS[outcome].label}
            placeholder={outcome === 'bye' && format === 'round-robin' ? '0' : POINTS[outcome].usually}
            value={values[outcome]}
            onChange={(typed) => edit({ [outcome]: typed })}
          />
        ))}
      </fieldset>
      <MarginFields rows={values.margins} onChange={(margins) => edit({ margins })} />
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
      {format === 'swiss' && (
        <Select
          label="Byes and forfeits in tie-breaks"
          hint="The rules of 2026 cap what an unplayed round adds to Buchholz and Sonneborn–Berger."
          choices={keysOf(TIE_BREAK_RULES).map((value) => ({ value, label: TIE_BREAK_RULES[value] }))}
          value={values.tieBreakRules}
          onChange={(tieBreakRules) => edit({ tieBreakRules })}
        />
      )}
    </>
  );
}
