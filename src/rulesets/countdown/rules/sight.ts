import { memoize } from '../../../memoize.ts';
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

/** The pieces that any of the three lines might cross. */
function piecesNear(pieces: readonly Piece[], centre: Line): Piece[] {
  return pieces.filter(({ box }) => nearLine(box, centre, HALF_BASE));
}

/** C18: cover that the shooter is in or beside is his own, unless the target shelters in it too. */
function countsAgainst(piece: Piece, { from, to, length }: Line): boolean {
  if (!isWithin(piece, from, OWN_COVER)) return true;
  return isInside(piece, to) && (piece.kind === 'light' || !within(length, ALONG_A_TRENCH));
}

/** C17: the cover that terrain gives a soldier at `to`. It is `hidden` with no line of sight. */
export function terrainCover(field: Field, from: Point, to: Point): Cover | 'hidden' {
  const centre = lineBetween(from, to);
  const lines = sightLines(centre);
  const solids = piecesNear(field.solids, centre);
  let blocked = 0;
  for (const line of lines) if (solids.some((solid) => crosses(line, solid))) blocked++;
  if (blocked === lines.length) return 'hidden';

  let cover: Cover = blocked > 0 ? 'partial' : 'open';
  for (const piece of piecesNear(field.cover, centre)) {
    if (piece.kind === 'heavy' && crosses(centre, piece) && countsAgainst(piece, centre)) return 'heavy';
    if (cover === 'open' && lines.some((line) => crosses(line, piece)) && countsAgainst(piece, centre))
      cover = 'partial';
  }
  return cover;
}

/** By the shooter's place, and then by the target's. Soldiers seldom move, so most of it serves move after move. */
const knownCovers = memoize((_field: Field) =>
  memoize((_from: Point) => new WeakMap<Point, Cover | 'hidden'>()),
);

/** `terrainCover`, remembered for as long as both points last. */
export function knownCover(field: Field, from: Point, to: Point): Cover | 'hidden' {
  const known = knownCovers(field)(from);
  let cover = known.get(to);
  if (!cover) known.set(to, (cover = terrainCover(field, from, to)));
  return cover;
}

/** C17: there is no line of sight when solid terrain blocks all three lines. */
export function canSee(field: Field, from: Point, to: Point): boolean {
  return knownCover(field, from, to) !== 'hidden';
}

/** C17: the cover of a soldier at `to`, or undefined with no line of sight. `others` might be in the way. */
export function coverAt(field: Field, from: Point, to: Point, others: readonly Soldier[]): Cover | undefined {
  const cover = knownCover(field, from, to);
  if (cover !== 'open') return cover === 'hidden' ? undefined : cover;
  const centre = lineBetween(from, to);
  const isInTheWay = ({ at }: Soldier): boolean =>
    Math.abs(across(centre, at)) < BASE &&
    sightLines(centre).some((line) => lessThan(distanceToLine(line, at), HALF_BASE));
  return others.some(isInTheWay) ? 'partial' : 'open';
}

export function coverOf({ field, soldiers }: State, shooter: Soldier, target: Soldier): Cover | undefined {
  const cover = coverAt(field, shooter.at, target.at, []);
  if (cover !== 'open') return cover;
  const others = soldiers.filter(({ id, alive }) => alive && id !== shooter.id && id !== target.id);
  return coverAt(field, shooter.at, target.at, others);
}

/** C19: among all living enemies, seen or not. Those equally near are all closest. */
export function isClosest(state: State, shooter: Soldier, target: Soldier): boolean {
  const range = distance(shooter.at, target.at);
  return !state.soldiers.some(
    ({ alive, side, at }) => alive && side === target.side && lessThan(distance(shooter.at, at), range),
  );
}
