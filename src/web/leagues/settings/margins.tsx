import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { NumberField } from '../number-field.tsx';

/** A margin as it is typed. */
export type MarginRow = Record<keyof Schemas['VictoryMargin'], string>;

export function rowOf({ atLeast, win, loss }: Schemas['VictoryMargin']): MarginRow {
  return { atLeast: String(atLeast), win: String(win), loss: String(loss ?? '') };
}

export function marginOf({ atLeast, win, loss }: MarginRow): Schemas['VictoryMargin'] {
  return { atLeast: Number(atLeast), win: Number(win), ...(loss !== '' && { loss: Number(loss) }) };
}

interface Props {
  readonly rows: readonly MarginRow[];
  readonly onChange: (rows: MarginRow[]) => void;
}

export function MarginFields({ rows, onChange }: Props): VNode {
  return (
    <fieldset class="stack tight">
      <legend class="eyebrow">Major wins</legend>
      <p class="soft small">
        A win by a wide margin of score can be worth more. Any other has the points above.
      </p>
      {rows.map((row, index) => {
        const field = (name: keyof MarginRow): { value: string; onChange: (typed: string) => void } => ({
          value: row[name],
          onChange: (typed: string) => onChange(rows.with(index, { ...row, [name]: typed })),
        });
        return (
          <div key={index} class="side-by-side in-threes" role="group" aria-label={`Margin ${index + 1}`}>
            <NumberField label="Least lead" required min={0} {...field('atLeast')} />
            <NumberField label="Winner" required {...field('win')} />
            <NumberField label="Loser" placeholder="A loss" {...field('loss')} />
            <button type="button" class="compact" onClick={() => onChange(rows.toSpliced(index, 1))}>
              Remove
            </button>
          </div>
        );
      })}
      <div class="row">
        <button
          type="button"
          class="compact"
          onClick={() => onChange([...rows, { atLeast: '', win: '', loss: '' }])}
        >
          Add a margin
        </button>
      </div>
    </fieldset>
  );
}
