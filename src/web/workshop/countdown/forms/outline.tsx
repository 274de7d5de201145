import type { VNode } from 'preact';
import { NumberField } from '../../number-field.tsx';
import { addCorner, removeCorner } from '../actions.ts';
import { fitted, frameOf, resized, THINNEST } from '../layout/geometry.ts';
import { withPoints, type Piece } from '../layout/pieces.ts';
import type { Drawing } from '../tools.ts';
import { useRetyping } from './retyping.ts';

/** The size and the corners of terrain or a zone. */
export function OutlineForm({ drawing, piece }: { drawing: Drawing; piece: Piece }): VNode {
  const { document, corner, select, setTool } = drawing;
  const retype = useRetyping(drawing);
  const { size } = frameOf(piece.points);

  function resize(axis: 'x' | 'y', inches: number): void {
    retype(`size ${axis} ${piece.pointer}`, (before) =>
      withPoints(before, [piece], (outline) =>
        fitted(resized(outline, { ...frameOf(outline).size, [axis]: inches }), document.table),
      ),
    );
  }

  return (
    <>
      <div class="pair">
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={axis === 'x' ? 'Length' : 'Breadth'}
            fractional
            min={THINNEST}
            max={340}
            value={Math.round(size[axis] * 20) / 20}
            onChange={(inches) => resize(axis, inches)}
          />
        ))}
      </div>
      <div class="pair">
        <button
          aria-pressed={corner !== undefined}
          onClick={() => select([piece], corner === undefined ? 0 : undefined)}
        >
          Reshape
        </button>
        <button onClick={() => setTool({ type: 'outline', kind: 'solid', corners: [], replacing: piece })}>
          Redraw
        </button>
        {corner !== undefined && (
          <>
            <button onClick={() => addCorner(drawing)}>Add corner</button>
            <button disabled={piece.points.length <= 3} onClick={() => removeCorner(drawing)}>
              Cut corner
            </button>
          </>
        )}
      </div>
    </>
  );
}
