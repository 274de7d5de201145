import type { VNode } from 'preact';
import { Select, TextField } from '../../../parts/field.tsx';
import { idInWords } from '../../faults.ts';
import { NumberField } from '../../number-field.tsx';
import { duplicate, remove, turn } from '../actions.ts';
import { centreOf, hundredths } from '../layout/geometry.ts';
import {
  pointsOf,
  withChanged,
  withMoved,
  type Objective,
  type Piece,
  type Terrain,
} from '../layout/pieces.ts';
import type { Drawing } from '../tools.ts';
import { KINDS } from './choices.ts';
import { OutlineForm } from './outline.tsx';
import { SoldiersForm } from './soldiers.tsx';

function PieceFields({
  drawing: { document, change },
  piece,
}: {
  drawing: Drawing;
  piece: Piece;
}): VNode | null {
  if (piece.type === 'zone')
    return <p class="soft small">Before the first turn, this side may set its men anywhere in here.</p>;
  if (piece.type === 'soldier') return null;

  function set(field: string, terrain: Partial<Terrain>, objective: Partial<Objective>): void {
    const next = withChanged(document, [piece], {
      terrain: (item) => ({ ...item, ...terrain }),
      objective: (item) => ({ ...item, ...objective }),
    });
    change(next, `${field} ${piece.pointer}`);
  }

  return (
    <>
      <TextField
        label="Name"
        maxLength={64}
        value={idInWords(piece.item.id)}
        onChange={(id) => set('name', { id }, { id })}
      />
      {piece.type === 'terrain' ? (
        <Select
          label="Counts as"
          choices={KINDS}
          value={piece.item.kind}
          onChange={(kind) => set('kind', { kind }, {})}
        />
      ) : (
        <NumberField
          label="Points for holding it"
          min={0}
          max={1_000_000}
          value={piece.item.points}
          onChange={(points) => set('points', {}, { points })}
        />
      )}
    </>
  );
}

export function SelectionForm({ drawing, first }: { drawing: Drawing; first: Piece }): VNode {
  const { document, selected, outlined, change } = drawing;
  const centre = centreOf(pointsOf(selected));
  const place = (axis: 'x' | 'y', inches: number): void =>
    change(
      withMoved(document, selected, { x: 0, y: 0, [axis]: inches - centre[axis] }),
      `${axis} ${first.pointer}`,
    );

  return (
    <>
      {selected.length === 1 && <PieceFields drawing={drawing} piece={first} />}
      {first.type === 'soldier' && selected.every(({ type }) => type === 'soldier') && (
        <SoldiersForm drawing={drawing} first={first.item} />
      )}
      <div class="pair">
        <NumberField
          label="From the left"
          fractional
          min={0}
          max={document.table.width}
          value={hundredths(centre.x)}
          onChange={(inches) => place('x', inches)}
        />
        <NumberField
          label="From the front"
          fractional
          min={0}
          max={document.table.depth}
          value={hundredths(centre.y)}
          onChange={(inches) => place('y', inches)}
        />
      </div>
      {outlined && <OutlineForm drawing={drawing} piece={outlined} />}
      <div class="pair">
        {(outlined || selected.length > 1) && (
          <>
            <button data-press="repeatable" onClick={() => turn(drawing, 15)}>
              Turn left
            </button>
            <button data-press="repeatable" onClick={() => turn(drawing, -15)}>
              Turn right
            </button>
          </>
        )}
        {selected.some(({ type }) => type !== 'zone') && (
          <>
            <button onClick={() => duplicate(drawing)}>Duplicate</button>
            <button class="danger" onClick={() => remove(drawing)}>
              Remove
            </button>
          </>
        )}
      </div>
    </>
  );
}
