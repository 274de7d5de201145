import { distance } from '../../../boards/countdown/measure.ts';
import type { Point } from '../../../boards/countdown/scene.ts';
import {
  bearing,
  clamp,
  fitted,
  frameOf,
  midpointsOf,
  offset,
  placeIn,
  resized,
  rotated,
  snapped,
  turned,
} from '../layout/geometry.ts';
import type { Drawing } from '../tools.ts';

/** In pixels, how far handles keep from a piece, the table's edge and its corners, so that even a thin wall can be picked up. */
const STAND_OFF = { side: 18, turn: 48, edge: 9, midpoint: 14 };
const TURN_STEP = 5;

const SIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

export interface Handle {
  readonly type: 'side' | 'turn' | 'corner' | 'midpoint';
  readonly at: Point;
  /** The corner that it moves or adds. */
  readonly corner?: number;
  /** The outline after a drag of this handle. */
  readonly dragged: (from: Point, to: Point) => Point[];
}

function cornerHandles(outline: Point[], scale: number, place: (point: Point) => Point): Handle[] {
  const hasRoom = ({ at }: Handle): boolean =>
    outline.every((corner) => distance(corner, at) * scale >= STAND_OFF.midpoint);
  return [
    ...outline.map((at, corner): Handle => ({
      type: 'corner',
      at,
      corner,
      dragged: (_, to) => outline.with(corner, place(to)),
    })),
    ...midpointsOf(outline)
      .map((at, edge): Handle => ({
        type: 'midpoint',
        at,
        corner: edge + 1,
        dragged: (_, to) => outline.toSpliced(edge + 1, 0, place(to)),
      }))
      .filter(hasRoom),
  ];
}

/** The handles of the selected outline. `scale` is in pixels to an inch. */
export function handlesOf(
  { document: { table }, tool, outlined, corner, step }: Drawing,
  scale: number,
): Handle[] {
  if (!outlined || tool.type !== 'select') return [];
  const outline = outlined.points;
  if (corner !== undefined) {
    return cornerHandles(outline, scale, (point) => {
      const { x, y } = snapped(point, step);
      return { x: Math.min(x, table.width), y: Math.min(y, table.depth) };
    });
  }

  const frame = frameOf(outline);
  const { centre, degrees, size } = frame;
  const edge = STAND_OFF.edge / scale;
  const beyond = (side: Point, pixels: number): Point =>
    placeIn(frame, { x: side.x * (size.x / 2 + pixels / scale), y: side.y * (size.y / 2 + pixels / scale) });
  const inView = ({ x, y }: Point): Point => ({
    x: clamp(x, edge, table.width - edge),
    y: clamp(y, edge, table.depth - edge),
  });
  const [above, below] = [beyond({ x: 0, y: 1 }, STAND_OFF.turn), beyond({ x: 0, y: -1 }, STAND_OFF.turn)];
  const fitsAbove = inView(above).x === above.x && inView(above).y === above.y;

  return [
    ...SIDES.map((side): Handle => ({
      type: 'side',
      at: inView(beyond(side, STAND_OFF.side)),
      dragged(from, to) {
        const pull = snapped(rotated(offset(from, to), -degrees), step);
        return fitted(
          resized(outline, { x: size.x + pull.x * side.x, y: size.y + pull.y * side.y }, side),
          table,
        );
      },
    })),
    {
      type: 'turn',
      at: inView(fitsAbove ? above : below),
      dragged(from, to) {
        const wanted = degrees + bearing(centre, to) - bearing(centre, from);
        return fitted(turned(outline, Math.round(wanted / TURN_STEP) * TURN_STEP - degrees, centre), table);
      },
    },
  ];
}
