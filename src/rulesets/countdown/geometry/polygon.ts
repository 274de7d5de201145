import { boxRound, nearLine, nearPoint, type Box } from './box.ts';
import { across, along, distanceToLine, lineBetween, pointAlong, sideOfLine, type Line } from './line.ts';
import { within, type Point } from './point.ts';

/** Some neighbouring edges of an outline, which one box can rule out together. */
interface Stretch {
  readonly box: Box;
  readonly edges: readonly Line[];
}

export interface Polygon {
  readonly corners: Point[];
  readonly box: Box;
  readonly stretches: readonly Stretch[];
}

export function edgesOf(corners: readonly Point[]): Line[] {
  return corners.map((corner, index) => lineBetween(corner, corners[(index + 1) % corners.length] ?? corner));
}

export function polygonOf(corners: Point[]): Polygon {
  // Parsed points have another shape in V8 than those that the rules make, and measuring is faster with one.
  const all = edgesOf(corners.map(({ x, y }) => ({ x, y })));
  const size = Math.max(8, Math.ceil(Math.sqrt(all.length)));
  const stretches: Stretch[] = [];
  for (let start = 0; start < all.length; start += size) {
    const edges = all.slice(start, start + size);
    stretches.push({ edges, box: boxRound(edges.flatMap(({ from, to }) => [from, to])) });
  }
  return { corners, box: boxRound(corners), stretches };
}

function nearOutline(polygon: Polygon, point: Point, reach: number): boolean {
  return polygon.stretches.some(
    ({ box, edges }) =>
      nearPoint(box, point, reach) && edges.some((edge) => within(distanceToLine(edge, point), reach)),
  );
}

/** Counts the edges to one side of the point. It may say either of a point on the outline. */
function surrounds(polygon: Polygon, { x, y }: Point): boolean {
  let odd = false;
  for (const { box, edges } of polygon.stretches) {
    if (Math.abs(y - box.y) > box.halfDepth) continue;
    for (const { from, to } of edges) {
      if (from.y > y === to.y > y) continue;
      if (x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) odd = !odd;
    }
  }
  return odd;
}

/** C2: a point on the outline is not inside. */
export function isInside(polygon: Polygon, point: Point): boolean {
  return nearPoint(polygon.box, point, 0) && surrounds(polygon, point) && !nearOutline(polygon, point, 0);
}

/** True for a point that is inside, or within `reach` of the outline. */
export function isWithin(polygon: Polygon, point: Point, reach: number): boolean {
  return (
    nearPoint(polygon.box, point, reach) && (surrounds(polygon, point) || nearOutline(polygon, point, reach))
  );
}

/** An edge that a line cuts this far from the ends of both is crossed beyond any doubt of rounding. */
const CLEARLY = 1e-3;

/** C2: a line crosses a piece when it passes through its inside. A corner or an edge is not enough. */
export function crosses(line: Line, polygon: Polygon): boolean {
  if (!nearLine(polygon.box, line, 0)) return false;

  // How far along the line it meets the outline, each time, and then its own end.
  const touches = [line.length];
  for (const { box, edges } of polygon.stretches) {
    if (!nearLine(box, line, 0)) continue;
    for (const { from, to } of edges) {
      const start = across(line, from);
      const end = across(line, to);
      const onLine = sideOfLine(start) === 0;
      if (!onLine && sideOfLine(start) !== -sideOfLine(end)) continue;

      const first = along(line, from);
      const inches = onLine ? first : first + ((along(line, to) - first) * start) / (start - end);
      const margin = Math.min(Math.abs(start), Math.abs(end), inches, line.length - inches);
      if (margin > CLEARLY) return true;
      if (inches > 0 && inches < line.length) touches.push(inches);
    }
  }

  if (touches.length === 1) return isInside(polygon, pointAlong(line, line.length / 2));

  // Between one touch and the next, the line is wholly inside or wholly not.
  touches.sort((a, b) => a - b);
  return touches.some((inches, index) => {
    const previous = touches[index - 1] ?? 0;
    return isInside(polygon, pointAlong(line, (previous + inches) / 2));
  });
}
