import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, Select, TextField, type Choice } from '../../../parts/field.tsx';
import { SideMark } from '../../../parts/side-mark.tsx';
import { counted } from '../../../parts/words.ts';
import { NumberField } from '../../number-field.tsx';
import { withSide } from '../layout/pieces.ts';
import { gathered, offTheTable, spreadOver } from '../layout/whole-table.ts';
import type { Drawing } from '../tools.ts';
import { useRetyping } from './retyping.ts';

const EDITIONS: readonly Choice<'original' | 'revised'>[] = [
  { value: 'original', label: 'Original' },
  { value: 'revised', label: 'Revised' },
];

/** What is set for the whole table, shown while nothing is selected. */
export function TableForm({ drawing }: { drawing: Drawing }): VNode {
  const { document, pieces, change, select } = drawing;
  const { name, table, turns, options, sides } = document;
  const retype = useRetyping(drawing);
  const [spreading, setSpreading] = useState(true);
  const edition = options?.edition ?? 'original';

  function resize(edge: 'width' | 'depth', inches: number): void {
    const size = { ...table, [edge]: inches };
    retype('table size', (before) => (spreading ? spreadOver(before, size) : { ...before, table: size }));
  }

  return (
    <>
      <TextField
        label="Name"
        maxLength={200}
        value={name}
        onChange={(name) => change({ ...document, name }, 'name')}
      />
      <div class="pair">
        <NumberField
          label="Width, inches"
          fractional
          min={6}
          max={240}
          value={table.width}
          onChange={(inches) => resize('width', inches)}
        />
        <NumberField
          label="Depth, inches"
          fractional
          min={6}
          max={240}
          value={table.depth}
          onChange={(inches) => resize('depth', inches)}
        />
      </div>
      <Checkbox label="Spread the pieces to fit a new size" value={spreading} onChange={setSpreading} />
      {offTheTable(document).length > 0 && (
        <button class="primary" onClick={() => change(gathered(document))}>
          Bring everything onto the table
        </button>
      )}
      <div class="pair">
        <NumberField
          label="Turns"
          min={1}
          max={50}
          value={turns}
          onChange={(turns) => change({ ...document, turns }, 'turns')}
        />
        <Select
          label="Edition"
          choices={EDITIONS}
          value={edition}
          onChange={(edition) => change({ ...document, options: { ...options, edition } })}
        />
      </div>
      <Checkbox
        label="Pinned soldiers may rally"
        value={options?.rally ?? edition === 'revised'}
        onChange={(rally) => change({ ...document, options: { ...options, rally } })}
      />
      {sides.map((side, index) => (
        <div key={index} class="pair">
          <TextField
            label={index === 0 ? 'First side' : 'Second side'}
            maxLength={200}
            value={side.name}
            onChange={(name) =>
              change(
                withSide(document, index, () => ({ ...side, name })),
                `side ${index}`,
              )
            }
          />
          <button
            onClick={() => select(pieces.filter((piece) => piece.type === 'soldier' && piece.side === index))}
          >
            <SideMark index={index} /> {counted(side.soldiers.length, 'man', 'men')}
          </button>
        </div>
      ))}
    </>
  );
}
