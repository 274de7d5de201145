import { nearLine } from '../geometry/box.ts';
import { across, distanceToLine, lineBetween, type Line } from '../geometry/line.ts';
import { BASE, distance, lessThan, within, type Point } from '../geometry/point.ts';
import { crosses, isInside, isWithin } from '../geometry/polygon.ts';
import type { Field, Piece } from '../scenario/field.ts';
import type { Soldier } from '../soldier.ts';
import type { State } from '../state.ts';

export type Cover = 'open' | 'partial' | 'heavy';

const HALF_BASE = BASE / 2;
/** C18: cover within this many inches of the shooter is his own. */
const OWN_COVER = 1;
/** C18: beyond this many inches, heavy cover that the two share still shelters the target. */
const ALONG_A_TRENCH = 6;

/** C17: the lines to the target's centre, and to the points half an inch either side of it. */
function sightLines(centre: Line): Line[] {
  const { from, to, dx, dy } = centre;
  const beside = (offset: number): Line =>
    lineBetween(from, { x: to.x - dy * offset, y: to.y + dx * offset });
  return [centre, beside(HALF_BASE), beside(-HALF_BASE)];
}

function isOpen(field: Field, line: Line): boolean {
  return !field.solids.some((solid) => crosses(line, solid));
}

/** C17: there is no line of sight when solid terrain blocks all three lines. */
export function canSee(field: Field, from: Point, to: Point): boolean {
  return sightLines(lineBetween(from, to)).some((line) => isOpen(field, line));
}

/** C18: cover that the shooter is in or beside is his own, unless the target shelters in it too. */
function countsAgainst(piece: Piece, { from, to, length }: Line): boolean {
  if (!isWithin(piece, from, OWN_COVER)) return true;
  return isInside(piece, to) && (piece.kind === 'light' || !within(length, ALONG_A_TRENCH));
}

/** C17: the cover of a soldier at `to`, or undefined with no line of sight. `others` might be in the way. */
export function coverAt(field: Field, from: Point, to: Point, others: readonly Soldier[]): Cover | undefined {
  const centre = lineBetween(from, to);
  const lines = sightLines(centre);
  const open = lines.filter((line) => isOpen(field, line));
  if (open.length === 0) return undefined;

  const pieces = field.cover.filter(({ box }) => nearLine(box, centre, HALF_BASE));
  if (
    pieces.some((piece) => piece.kind === 'heavy' && crosses(centre, piece) && countsAgainst(piece, centre))
  )
    return 'heavy';

  const obscures = (piece: Piece): boolean =>
    open.some((line) => crosses(line, piece)) && countsAgainst(piece, centre);
  const isInTheWay = ({ at }: Soldier): boolean =>
    open.some((line) => lessThan(distanceToLine(line, at), HALF_BASE));
  return open.length < lines.length || pieces.some(obscures) || others.some(isInTheWay) ? 'partial' : 'open';
}

export function coverOf(state: State, shooter: Soldier, target: Soldier): Cover | undefined {
  const centre = lineBetween(shooter.at, target.at);
  const others = state.soldiers.filter(
    ({ id, alive, at }) =>
      alive && Math.abs(across(centre, at)) < BASE && id !== shooter.id && id !== target.id,
  );
  return coverAt(state.field, shooter.at, target.at, others);
}

/** C19: among all living enemies, seen or not. Those equally near are all closest. */
export function isClosest(state: State, shooter: Soldier, target: Soldier): boolean {
  const range = distance(shooter.at, target.at);
  return !state.soldiers.some(
    ({ alive, side, at }) => alive && side === target.side && lessThan(distance(shooter.at, at), range),
  );
}
