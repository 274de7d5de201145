import { distance, TOLERANCE, type Point } from './point.ts';

/** A straight line between two points. One of no length points along the x axis. */
export interface Line {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
  /** One inch along it. */
  readonly dx: number;
  readonly dy: number;
}

export function lineBetween(from: Point, to: Point): Line {
  const length = distance(from, to);
  if (length === 0) return { from, to, length, dx: 1, dy: 0 };
  return { from, to, length, dx: (to.x - from.x) / length, dy: (to.y - from.y) / length };
}

export function pointAlong(line: Line, inches: number): Point {
  return { x: line.from.x + line.dx * inches, y: line.from.y + line.dy * inches };
}

/** How far along the line a point lies. It may be before the start, or past the end. */
export function along(line: Line, point: Point): number {
  return (point.x - line.from.x) * line.dx + (point.y - line.from.y) * line.dy;
}

/** How far to one side of the line a point lies. The other side is negative. */
export function across(line: Line, point: Point): number {
  return (point.y - line.from.y) * line.dx - (point.x - line.from.x) * line.dy;
}

export function distanceToLine(line: Line, point: Point): number {
  const inches = along(line, point);
  if (inches <= 0) return distance(line.from, point);
  return inches >= line.length ? distance(line.to, point) : Math.abs(across(line, point));
}

/** 1 or -1 for the side that a measure from `across` is on, and 0 on the line itself. */
export function sideOfLine(offset: number): number {
  if (offset > TOLERANCE) return 1;
  return offset < -TOLERANCE ? -1 : 0;
}
