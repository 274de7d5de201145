import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { Checkbox, Radios } from '../../parts/field.tsx';
import { nameOf } from '../../parts/words.ts';
import { NumberField } from '../number-field.tsx';
import { keysOf, opponentOf, OUTCOME_MARKS, outcomeOf, type Fixture, type Scoreline } from '../wording.ts';

/** A result as far as it has been filled in. */
export interface Slip {
  readonly outcome: Schemas['MatchOutcome'] | '';
  readonly home: string;
  readonly away: string;
  /** Whether an outcome that goes against the scores is meant. Any further edit asks again. */
  readonly meant: boolean;
}

export function slipOf(scoreline: Scoreline | null): Slip {
  const { home = '', away = '' } = scoreline?.scores ?? {};
  return { outcome: scoreline?.outcome ?? '', home: String(home), away: String(away), meant: true };
}

/** The outcome that the scores point to, once there are two. */
function byScores({ home, away }: Slip): 'home' | 'draw' | 'away' | undefined {
  if (!home || !away) return undefined;
  const lead = Number(home) - Number(away);
  return lead === 0 ? 'draw' : lead > 0 ? 'home' : 'away';
}

/** A forfeit at level scores contradicts nothing. One by the side that is ahead may well be a slip. */
function contradictsScores(slip: Slip): boolean {
  const suggested = byScores(slip);
  if (!suggested || slip.outcome === '') return false;
  return slip.outcome.includes('forfeit')
    ? slip.outcome === `${suggested}-forfeits`
    : slip.outcome !== suggested;
}

export function scorelineOn(slip: Slip): Scoreline {
  const { outcome, home, away } = slip;
  if (contradictsScores(slip) && !slip.meant)
    throw new Error('The outcome goes against the scores. Change them, or tick that both are right.');
  if (outcome === '') throw new Error('Choose how the match ended.');
  return { outcome, scores: home && away ? { home: Number(home), away: Number(away) } : null };
}

/** Two scores suggest an outcome, which can still be changed: a game can be won from behind. */
function suggesting(slip: Slip): Slip {
  return { ...slip, outcome: byScores(slip) ?? slip.outcome, meant: false };
}

interface Props {
  readonly fixture: Fixture;
  readonly slip: Slip;
  readonly onChange: (slip: Slip) => void;
}

function Contradiction({ fixture, slip, onChange }: Props): VNode | null {
  const suggested = byScores(slip);
  if (!suggested || !contradictsScores(slip)) return null;
  const swapped = { ...slip, home: slip.away, away: slip.home };
  return (
    <div class="notice stack tight">
      <p role="alert">That outcome goes against the scores, which say “{outcomeOf(fixture, suggested)}”.</p>
      <div class="row apart">
        <Checkbox
          label="Both are right"
          value={slip.meant}
          onChange={(meant) => onChange({ ...slip, meant })}
        />
        {!contradictsScores(swapped) && (
          <button type="button" class="compact" onClick={() => onChange(swapped)}>
            Swap the scores
          </button>
        )}
      </div>
    </div>
  );
}

export function ScorelineFields({ fixture, slip, onChange }: Props): VNode {
  const names = { home: nameOf(fixture.home), away: opponentOf(fixture) };
  return (
    <>
      <div class="side-by-side">
        {keysOf(names).map((side) => (
          <NumberField
            key={side}
            label={`${names[side]}'s score`}
            placeholder="Optional"
            required={Boolean(slip.home || slip.away)}
            value={slip[side]}
            onChange={(score) => onChange(suggesting({ ...slip, [side]: score }))}
          />
        ))}
      </div>
      <div class="outcomes">
        <Radios<Slip['outcome']>
          label="Outcome"
          choices={keysOf(OUTCOME_MARKS).map((value) => ({ value, label: outcomeOf(fixture, value) }))}
          value={slip.outcome}
          onChange={(outcome) => onChange({ ...slip, outcome, meant: false })}
        />
      </div>
      <Contradiction fixture={fixture} slip={slip} onChange={onChange} />
    </>
  );
}
