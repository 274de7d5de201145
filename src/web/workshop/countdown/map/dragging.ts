import { distance } from '../../../boards/countdown/measure.ts';
import type { Point } from '../../../boards/countdown/scene.ts';
import { applyTool } from '../actions.ts';
import { boundsOf, clamped, offset, snapped } from '../layout/geometry.ts';
import { pieceAt, withMoved, withPoints, type Piece } from '../layout/pieces.ts';
import type { Drawing } from '../tools.ts';
import type { Handle } from './handles.ts';

export interface Press {
  readonly at: Point;
  /** In inches, how near to something the press must be. A finger is allowed more than a mouse. */
  readonly reach: number;
  readonly byFinger: boolean;
  /** With Shift, which adds to the selection. */
  readonly adding: boolean;
  /** Names this press, so that all of its drag is one step to undo. */
  readonly gesture: string;
}

/** What becomes of a press. It works on the draft as it was at the press, so that rounding does not build up. */
export interface Drag {
  /** Left out where a finger should scroll the page instead. */
  readonly move?: (to: Point) => void;
  /** The press ended without moving. */
  readonly tap?: () => void;
  readonly drop?: (to: Point) => void;
  /** Whether to draw the box that it sweeps out. */
  readonly boxes?: boolean;
}

export function aimedAt({ document, step }: Drawing, point: Point): Point {
  return clamped(snapped(point, step), document.table);
}

function withTool(drawing: Drawing, { at, reach }: Press): Drag {
  const { tool, setTool } = drawing;
  const apply = (to: Point): void => applyTool(drawing, aimedAt(drawing, to), reach / 2);
  const tap = (): void => apply(at);
  if (tool.type === 'sight') return { tap, move: apply };
  if (tool.type !== 'measure') return { tap, drop: apply };
  return {
    tap,
    move: (to) => setTool({ type: 'measure', from: aimedAt(drawing, at), to: aimedAt(drawing, to) }),
  };
}

function onHandle(
  { document, selected, select, change }: Drawing,
  handle: Handle,
  { at, gesture }: Press,
): Drag {
  function move(to: Point): void {
    change(
      withPoints(document, selected, () => handle.dragged(at, to)),
      gesture,
    );
    select(selected, handle.corner);
  }
  return {
    move,
    tap: () => (handle.type === 'midpoint' ? move(handle.at) : select(selected, handle.corner)),
  };
}

function onPiece(drawing: Drawing, piece: Piece, { at, adding, gesture }: Press): Drag {
  const { document, selected, corner, step, select, change } = drawing;
  const wasSelected = selected.includes(piece);
  const group = wasSelected ? selected : [...(adding ? selected : []), piece];
  select(group, wasSelected ? corner : undefined);
  return {
    move: (to) => change(withMoved(document, group, snapped(offset(at, to), step)), gesture),
    tap() {
      if (!wasSelected) return;
      if (adding) select(selected.filter((other) => other !== piece));
      else if (selected.length > 1) select([piece]);
    },
  };
}

function onGround({ pieces, select }: Drawing, zone: Piece | undefined, { at, byFinger }: Press): Drag {
  const tap = (): void => select(zone ? [zone] : []);
  if (byFinger) return { tap };
  function move(to: Point): void {
    const { low, high } = boundsOf([at, to]);
    const isInside = ({ x, y }: Point): boolean => x >= low.x && x <= high.x && y >= low.y && y <= high.y;
    select(pieces.filter(({ type, points }) => type !== 'zone' && points.every(isInside)));
  }
  return { tap, move, boxes: true };
}

export function dragFrom(drawing: Drawing, handles: readonly Handle[], press: Press): Drag {
  if (drawing.tool.type !== 'select') return withTool(drawing, press);
  const away = ({ at }: Handle): number => distance(at, press.at);
  const piece = pieceAt(drawing.pieces, press.at, Math.max(press.reach, 0.5));
  // A thumb on a thin wall is within reach of its handles too.
  const isOnBody = piece?.type === 'terrain' && piece === drawing.outlined && drawing.corner === undefined;
  const reach = isOnBody ? press.reach / 2 : press.reach;
  const [handle] = handles.filter((each) => away(each) <= reach).sort((a, b) => away(a) - away(b));
  if (handle) return onHandle(drawing, handle, press);
  // A zone covers much of the table, so it is dragged only once a tap has selected it.
  const isGround = !piece || (piece.type === 'zone' && !drawing.selected.includes(piece));
  return isGround ? onGround(drawing, piece, press) : onPiece(drawing, piece, press);
}
