import type { Point, Scenario } from './scene.ts';

/** How many steps make a counter's width, and how many a counter may be moved in each direction. */
const STEPS = { perCounter: 4, most: 16 };

const STEP_COUNTS = Array.from({ length: 2 * STEPS.most + 1 }, (_, index) => index - STEPS.most);
/** In counters' widths, nearest first. */
const SHIFTS = STEP_COUNTS.flatMap((x) =>
  STEP_COUNTS.map((y) => ({ x: x / STEPS.perCounter, y: y / STEPS.perCounter })),
).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/**
 * Where to draw counters that are `width` inches wide, so that none covers another. Each in turn takes the nearest free
 * place to where it stands. One that finds none nearby stays where it stands.
 */
export function spacedOut(
  pieces: readonly { id: string; at: Point }[],
  width: number,
  table: Scenario['table'],
): Map<string, Point> {
  const taken: Point[] = [];
  const places = new Map<string, Point>();
  const isFree = ({ x, y }: Point): boolean =>
    x >= 0 &&
    x <= table.width &&
    y >= 0 &&
    y <= table.depth &&
    taken.every((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) > 0.999 * width);
  for (const { id, at } of pieces) {
    const shifted = ({ x, y }: Point): Point => ({ x: at.x + x * width, y: at.y + y * width });
    const shift = SHIFTS.find((each) => isFree(shifted(each)));
    const place = shift ? shifted(shift) : at;
    taken.push(place);
    places.set(id, place);
  }
  return places;
}

/** How far a label above a counter reaches, in counters' widths. */
const LABEL_REACH = { x: 1.5, y: 1.6 };

/** The counters, of those at `places`, that have a neighbour too near for a label to fit between them. */
export function crowdedAmong(places: ReadonlyMap<string, Point>, width: number): Set<string> {
  const all = [...places];
  const near = (a: Point, b: Point): boolean =>
    Math.abs(a.x - b.x) < LABEL_REACH.x * width && Math.abs(a.y - b.y) < LABEL_REACH.y * width;
  return new Set(
    all.filter(([id, at]) => all.some(([other, its]) => other !== id && near(at, its))).map(([id]) => id),
  );
}
