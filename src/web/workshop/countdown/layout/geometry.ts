import type { Point, Scenario } from '../../../boards/countdown/scene.ts';

export type Table = Scenario['table'];

/** In inches, the least that resizing leaves of a piece. */
export const THINNEST = 0.25;

export function hundredths(inches: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(inches * 100) / 100 + 0;
}

export function rounded({ x, y }: Point): Point {
  return { x: hundredths(x), y: hundredths(y) };
}

export function snapped({ x, y }: Point, step: number): Point {
  return rounded({ x: Math.round(x / step) * step, y: Math.round(y / step) * step });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function clamped({ x, y }: Point, { width, depth }: Table): Point {
  return { x: clamp(x, 0, width), y: clamp(y, 0, depth) };
}

export function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function boundsOf(points: readonly Point[]): { low: Point; high: Point } {
  const [xs, ys] = points.length > 0 ? [points.map(({ x }) => x), points.map(({ y }) => y)] : [[0], [0]];
  return {
    low: { x: Math.min(...xs), y: Math.min(...ys) },
    high: { x: Math.max(...xs), y: Math.max(...ys) },
  };
}

export function centreOf(points: readonly Point[]): Point {
  const { low, high } = boundsOf(points);
  return { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
}

/** Anticlockwise from the near left corner, and centred on (0, 0). */
export function rectangle(length: number, breadth: number): Point[] {
  const [x, y] = [length / 2, breadth / 2];
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
}

export function moved(points: readonly Point[], by: Point): Point[] {
  return points.map(({ x, y }) => rounded({ x: x + by.x, y: y + by.y }));
}

/** As much of a move as leaves the points on the table. It brings back any that are off it. */
export function allowedMove(points: readonly Point[], by: Point, { width, depth }: Table): Point {
  const { low, high } = boundsOf(points);
  return { x: clamp(by.x, -low.x, width - high.x), y: clamp(by.y, -low.y, depth - high.y) };
}

/** Slides an outline onto the table, and shrinks it if it is too large to fit. */
export function fitted(points: readonly Point[], table: Table): Point[] {
  const { low, high } = boundsOf(points);
  const [across, up] = [
    Math.min(1, table.width / (high.x - low.x)),
    Math.min(1, table.depth / (high.y - low.y)),
  ];
  const shrunk = points.map(({ x, y }) => ({ x: low.x + (x - low.x) * across, y: low.y + (y - low.y) * up }));
  return moved(shrunk, allowedMove(shrunk, { x: 0, y: 0 }, table)).map((point) => clamped(point, table));
}

/** Anticlockwise about (0, 0). */
export function rotated({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function turned(points: readonly Point[], degrees: number, about: Point): Point[] {
  return moved(
    points.map((point) => rotated(offset(about, point), degrees)),
    about,
  );
}

/** The smallest rectangle round an outline that lies along its first edge, and so turns with it. */
export interface Frame {
  readonly centre: Point;
  readonly degrees: number;
  /** `x` is along the first edge, and `y` is across it. */
  readonly size: Point;
}

export function frameOf(outline: readonly Point[]): Frame {
  const [first, second] = outline;
  const degrees = first && second ? bearing(first, second) : 0;
  const level = outline.map((point) => rotated(point, -degrees));
  const { low, high } = boundsOf(level);
  return { centre: rotated(centreOf(level), degrees), degrees, size: offset(low, high) };
}

/** The place on the table of a point that is measured from a frame's centre, along its sides. */
export function placeIn({ centre, degrees }: Frame, local: Point): Point {
  const { x, y } = rotated(local, degrees);
  return { x: centre.x + x, y: centre.y + y };
}

/** Stretches an outline's frame to `size`. The side opposite `side` stays where it is, or by default the centre does. */
export function resized(outline: readonly Point[], size: Point, side: Point = { x: 0, y: 0 }): Point[] {
  const frame = frameOf(outline);
  const stretch = (local: Point, axis: 'x' | 'y'): number => {
    const was = frame.size[axis];
    const now = Math.max(size[axis], Math.min(was, THINNEST));
    return (was > 0 ? (local[axis] * now) / was : 0) + (side[axis] * (now - was)) / 2;
  };
  return outline.map((point) => {
    const local = rotated(offset(frame.centre, point), -frame.degrees);
    return rounded(placeIn(frame, { x: stretch(local, 'x'), y: stretch(local, 'y') }));
  });
}

/** The middle of each edge. The first is between the first two corners. */
export function midpointsOf(outline: readonly Point[]): Point[] {
  return outline.map((corner, index) =>
    rounded(centreOf([corner, outline[index + 1] ?? outline[0] ?? corner])),
  );
}
