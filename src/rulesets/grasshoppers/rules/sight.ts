import { columnOf, indexOf, rowOf, SQUARES, type Square } from '../scenario/grid.ts';
import { terrainAt, type Ground } from '../scenario/terrain.ts';

/** Whether the line between two centres passes through the inside of a third square. Whole numbers keep corners exact. */
function crosses(from: Square, to: Square, square: Square): boolean {
  const [across, up] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const [x, y] = [columnOf(square) - columnOf(from), rowOf(square) - rowOf(from)];
  const between = x * (across - x) >= 0 && y * (up - y) >= 0 && square !== from && square !== to;
  return between && 2 * Math.abs(across * y - up * x) < Math.abs(across) + Math.abs(up);
}

/** The squares that each line crosses, which no terrain changes. */
const crossings = new Array<readonly Square[] | undefined>(SQUARES.length * SQUARES.length);

/** G3: only the squares between can block, touching a corner does not, and units never do. */
export function sees(ground: Ground, from: Square, to: Square): boolean {
  const line = indexOf(from) * SQUARES.length + indexOf(to);
  const crossed = (crossings[line] ??= SQUARES.filter((square) => crosses(from, to, square)));
  return !crossed.some((square) => terrainAt(ground, square).blocksSight);
}
