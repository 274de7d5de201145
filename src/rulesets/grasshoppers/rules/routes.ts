import { memoize } from '../../../memoize.ts';
import { indexOf, neighboursOf, SQUARES, type Square } from '../scenario/grid.ts';
import { terrainAt, type Ground } from '../scenario/terrain.ts';
import type { State } from '../state.ts';
import type { Unit } from '../unit.ts';
import { BEST_BOOST } from './hand.ts';

/** A square that a unit can reach, and the squares that a shortest way there passes through. */
export interface Route {
  readonly to: Square;
  readonly via: readonly Square[];
}

/**
 * G9, G10: where a boost could take a unit from `start`, nearest first. Every step is to a free square, and one into
 * slow terrain is the last.
 */
export function routesFrom({ ground, units }: State, start: Square, boost: number): Route[] {
  const closed = new Uint8Array(SQUARES.length);
  for (const { square } of units) closed[indexOf(square)] = 1;
  const routes: Route[] = [];
  const stepFrom = (from: Square, via: readonly Square[]): void => {
    for (const to of neighboursOf(from)) {
      const index = indexOf(to);
      if (!closed[index] && terrainAt(ground, to).passable) routes.push({ to, via });
      closed[index] = 1;
    }
  };
  stepFrom(start, []);
  for (const { to, via } of routes)
    if (via.length < boost && !terrainAt(ground, to).slow) stepFrom(to, [...via, to]);
  return routes;
}

type Routes = ReadonlyMap<Square, Route['via']>;

/** Cached, since listing the options asks about one unit many times. */
const known = new WeakMap<Unit, { units: State['units']; routes: Routes }>();

/** A unit's routes with the best boost, by where they end. */
export function routesOf(state: State, unit: Unit): Routes {
  const last = known.get(unit);
  if (last?.units === state.units) return last.routes;
  const routes = new Map<Square, Route['via']>();
  for (const { to, via } of routesFrom(state, unit.square, BEST_BOOST)) routes.set(to, via);
  known.set(unit, { units: state.units, routes });
  return routes;
}

/** By goal, and then by square, both in board order. */
const knownCounts = memoize((_ground: Ground) => new Array<readonly number[] | undefined>(SQUARES.length));

function countOutFrom(ground: Ground, goal: Square): number[] {
  const counts = new Map([[goal, 0]]);
  for (const [square, count] of counts)
    for (const next of neighboursOf(square))
      if (!counts.has(next) && terrainAt(ground, next).passable) counts.set(next, count + 1);
  return SQUARES.map((square) => counts.get(square) ?? Infinity);
}

/** G19: each square's fewest steps to any of `goals`, going round rivers and ignoring units and slow terrain. */
export function countsTo(ground: Ground, goals: readonly Square[]): (square: Square) => number {
  const byGoal = knownCounts(ground);
  const each = goals.map((goal) => (byGoal[indexOf(goal)] ??= countOutFrom(ground, goal)));
  return (square) =>
    each.reduce((fewest, counts) => Math.min(fewest, counts[indexOf(square)] ?? Infinity), Infinity);
}
