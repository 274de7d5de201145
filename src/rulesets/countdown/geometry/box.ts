import { across, along, type Line } from './line.ts';
import { TOLERANCE, type Point } from './point.ts';

/** An upright rectangle round some points: its centre, and half its size. It rules things out cheaply. */
export interface Box extends Point {
  readonly halfWidth: number;
  readonly halfDepth: number;
}

export function boxRound(points: readonly Point[]): Box {
  let [left, right, near, far] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    near = Math.min(near, y);
    far = Math.max(far, y);
  }
  return {
    x: (left + right) / 2,
    y: (near + far) / 2,
    halfWidth: (right - left) / 2 + 2 * TOLERANCE,
    halfDepth: (far - near) / 2 + 2 * TOLERANCE,
  };
}

/** False only if the point is more than `reach` from the box. */
export function nearPoint(box: Box, point: Point, reach: number): boolean {
  return (
    Math.abs(point.x - box.x) <= box.halfWidth + reach && Math.abs(point.y - box.y) <= box.halfDepth + reach
  );
}

/** False only if the line is more than `reach` from the box. */
export function nearLine(box: Box, line: Line, reach: number): boolean {
  const dx = Math.abs(line.dx);
  const dy = Math.abs(line.dy);
  if (Math.abs(across(line, box)) > box.halfWidth * dy + box.halfDepth * dx + reach) return false;
  const half = line.length / 2;
  return Math.abs(along(line, box) - half) <= half + box.halfWidth * dx + box.halfDepth * dy + reach;
}

export function boxesMeet(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) <= a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) <= a.halfDepth + b.halfDepth;
}
