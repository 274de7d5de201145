import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { Radios } from '../../parts/field.tsx';
import { nameOf } from '../../parts/words.ts';
import { NumberField } from '../number-field.tsx';
import { keysOf, opponentOf, OUTCOME_MARKS, outcomeOf, type Fixture, type Scoreline } from '../wording.ts';

/** A result as far as it has been filled in. */
export interface Slip {
  readonly outcome: Schemas['MatchOutcome'] | '';
  readonly home: string;
  readonly away: string;
}

export function slipOf(scoreline: Scoreline | null): Slip {
  const { home = '', away = '' } = scoreline?.scores ?? {};
  return { outcome: scoreline?.outcome ?? '', home: String(home), away: String(away) };
}

export function scorelineOn({ outcome, home, away }: Slip): Scoreline {
  if (outcome === '') throw new Error('Choose how the match ended.');
  return { outcome, scores: home && away ? { home: Number(home), away: Number(away) } : null };
}

/** Two scores suggest an outcome, which can still be changed: a game can be won from behind. */
function suggesting(slip: Slip): Slip {
  if (!slip.home || !slip.away) return slip;
  const lead = Number(slip.home) - Number(slip.away);
  return { ...slip, outcome: lead === 0 ? 'draw' : lead > 0 ? 'home' : 'away' };
}

interface Props {
  readonly fixture: Fixture;
  readonly slip: Slip;
  readonly onChange: (slip: Slip) => void;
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
          onChange={(outcome) => onChange({ ...slip, outcome })}
        />
      </div>
    </>
  );
}
