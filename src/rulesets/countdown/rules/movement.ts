import { across, along, pointAlong, type Line } from '../geometry/line.ts';
import { BASE, distance, hundredths, lessThan, rounded, type Point } from '../geometry/point.ts';
import { canStandAt, type Field } from '../scenario/field.ts';
import type { Table } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import type { State } from '../state.ts';

type MoveCause = 'run' | 'failed-run' | 'placed' | 'charge' | 'failed-charge';

/** Moves a soldier up to `inches` along a line that starts where he stands. */
export function move(table: Table, soldier: Soldier, line: Line, inches: number, cause: MoveCause): void {
  const { state } = table;
  const clear = backedOff(state, soldier, line, Math.min(inches, line.length));
  const from = soldier.at;
  const to = settled(state.field, pointAlong(line, clear)) ?? from;
  const moved = hundredths(distance(from, to));
  table.emit({ type: 'soldier-moved', data: { soldier: soldier.id, from, to, distance: moved, cause } });
}

/** C15: he backs along his line to the first point at least 1" from everyone, at worst his start. */
function backedOff(state: State, mover: Soldier, line: Line, inches: number): number {
  const inTheWay = state.soldiers
    .filter(({ id, alive, at }) => alive && id !== mover.id && Math.abs(across(line, at)) < BASE)
    .map(({ at }) => {
      const offset = across(line, at);
      return { at, touchesAt: along(line, at) - Math.sqrt(BASE * BASE - offset * offset) };
    })
    .sort((a, b) => b.touchesAt - a.touchesAt);

  // The furthest comes first, since backing off one man can only bring him up against a nearer one.
  let stop = inches;
  for (const { at, touchesAt } of inTheWay)
    if (lessThan(distance(pointAlong(line, stop), at), BASE)) stop = touchesAt;
  return Math.max(stop, 0);
}

/** C1: rounded, or else the nearest legal corner of the 0.01" square, by lower x and then lower y on a tie. */
function settled(field: Field, exact: Point): Point | undefined {
  const nearest = rounded(exact);
  if (canStandAt(field, nearest)) return nearest;

  const [left, near] = [Math.floor(exact.x * 100), Math.floor(exact.y * 100)];
  const corners = [left, left + 1].flatMap((x) => [near, near + 1].map((y) => ({ x: x / 100, y: y / 100 })));
  let best: Point | undefined;
  for (const corner of corners.filter((each) => canStandAt(field, each)))
    if (!best || lessThan(distance(corner, exact), distance(best, exact))) best = corner;
  return best;
}
