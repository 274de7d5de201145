import { boxesMeet, nearLine } from '../geometry/box.ts';
import { across, along, distanceToLine, sideOfLine, type Line } from '../geometry/line.ts';
import { lessThan, within, type Point } from '../geometry/point.ts';
import { edgesOf, polygonOf, type Polygon } from '../geometry/polygon.ts';

function isOn(edge: Line, point: Point): boolean {
  return within(distanceToLine(edge, point), 0);
}

/** Negative when `b` has an end on each side of `a`, and positive when both are on one side. */
function straddle(a: Line, b: Line): number {
  return sideOfLine(across(a, b.from)) * sideOfLine(across(a, b.to));
}

function meet(a: Line, b: Line): boolean {
  if (straddle(a, b) > 0) return false;
  if (straddle(a, b) < 0 && straddle(b, a) < 0) return true;
  return isOn(a, b.from) || isOn(a, b.to) || isOn(b, a.from) || isOn(b, a.to);
}

/** Neighbouring edges share a corner, and must share no more. */
function doublesBack(edge: Line, next: Line): boolean {
  return isOn(edge, next.to) || isOn(next, edge.from);
}

/** The index of the first edge that `matches`, or -1. Stretches that the line cannot touch are passed over. */
function firstEdgeNear(
  polygon: Polygon,
  line: Line,
  matches: (edge: Line, index: number) => boolean,
): number {
  let passed = 0;
  for (const { box, edges } of polygon.stretches) {
    const found = nearLine(box, line, 0)
      ? edges.findIndex((edge, index) => matches(edge, passed + index))
      : -1;
    if (found >= 0) return passed + found;
    passed += edges.length;
  }
  return -1;
}

/** C2: why these corners are not a simple polygon, if they are not. */
export function faultInOutline(corners: Point[]): string | undefined {
  if (corners.length < 3) return `needs at least 3 corners, and has ${corners.length}`;
  const edges = edgesOf(corners);
  const last = edges.length - 1;

  const repeated = edges.findIndex(({ length }) => within(length, 0));
  if (repeated === last)
    return 'repeats its first corner at the end: leave that out, as an outline closes itself';
  if (repeated >= 0) return `has corners ${repeated} and ${repeated + 1} in the same place`;
  if (edges.every((edge) => edges[0] && sideOfLine(across(edges[0], edge.to)) === 0))
    return 'encloses nothing, as its corners are all in one line';

  const polygon = polygonOf(corners);
  for (const [i, a] of edges.entries()) {
    const j = firstEdgeNear(polygon, a, (b, index) => {
      if (index <= i) return false;
      if (index === i + 1) return doublesBack(a, b);
      return i === 0 && index === last ? doublesBack(b, a) : meet(a, b);
    });
    if (j >= 0) return `crosses or touches itself: the edges from corners ${i} and ${j} meet`;
  }
  return undefined;
}

/** 1 or -1, by the way round that the corners go. */
function winding({ stretches }: Polygon): number {
  let area = 0;
  for (const { edges } of stretches) for (const { from, to } of edges) area += from.x * to.y - to.x * from.y;
  return Math.sign(area);
}

/** 1 or -1 if two edges share a length and run the same or opposite ways. Otherwise 0. */
function sharing(a: Line, b: Line): number {
  if (sideOfLine(across(a, b.from)) !== 0 || sideOfLine(across(a, b.to)) !== 0) return 0;
  const [start, end] = [along(a, b.from), along(a, b.to)];
  const shared = Math.min(Math.max(start, end), a.length) - Math.max(Math.min(start, end), 0);
  return lessThan(0, shared) ? Math.sign(end - start) : 0;
}

/** C2: true when two pieces lie on opposite sides of a shared length of edge, which a shot could pass along. */
export function haveSeam(a: Polygon, b: Polygon): boolean {
  if (!boxesMeet(a.box, b.box)) return false;
  const backToBack = -winding(a) * winding(b);
  return a.stretches.some(({ edges }) =>
    edges.some((edge) => firstEdgeNear(b, edge, (other) => sharing(edge, other) === backToBack) >= 0),
  );
}
