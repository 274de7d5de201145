import { neighboursOf, type Square } from '../scenario/grid.ts';
import { terrainAt, type Ground } from '../scenario/terrain.ts';
import type { State } from '../state.ts';
import type { Unit } from '../unit.ts';
import { BEST_BOOST } from './hand.ts';

/** For each square that a unit can reach, the squares that a shortest way there passes through. */
type Routes = ReadonlyMap<Square, readonly Square[]>;

/** Cached, since listing the options asks about one unit many times. */
const known = new WeakMap<Unit, { units: State['units']; routes: Routes }>();

/** G9, G10: where the best boost could take a unit. Every step is to a free square, and one into slow terrain is the last. */
export function routesOf(state: State, unit: Unit): Routes {
  const last = known.get(unit);
  if (last?.units === state.units) return last.routes;

  const taken = new Set(state.units.map(({ square }) => square));
  const routes = new Map<Square, readonly Square[]>();
  const stepFrom = (from: Square, via: readonly Square[]): void => {
    for (const to of neighboursOf(from))
      if (!routes.has(to) && !taken.has(to) && terrainAt(state.ground, to).passable) routes.set(to, via);
  };
  stepFrom(unit.square, []);
  for (const [square, via] of routes)
    if (via.length < BEST_BOOST && !terrainAt(state.ground, square).slow) stepFrom(square, [...via, square]);

  known.set(unit, { units: state.units, routes });
  return routes;
}

/** G19: each square's fewest steps to any of `goals`, going round rivers and ignoring units and slow terrain. */
export function countsTo(ground: Ground, goals: readonly Square[]): (square: Square) => number {
  const counts = new Map(goals.map((goal) => [goal, 0]));
  for (const [square, count] of counts)
    for (const next of neighboursOf(square))
      if (!counts.has(next) && terrainAt(ground, next).passable) counts.set(next, count + 1);
  return (square) => counts.get(square) ?? Infinity;
}
