import { z } from 'zod';
import { columnOf, indexOf, rowOf, SQUARES, type Square } from './grid.ts';

export const terrainKindSchema = z
  .enum(['open', 'grass', 'paddy', 'jungle', 'village', 'bunker', 'river'])
  .meta({ id: 'GrasshoppersTerrainKind', description: 'What fills a square (G2).' });

export type TerrainKind = z.infer<typeof terrainKindSchema>;

interface Terrain {
  readonly kind: TerrainKind;
  readonly cover: number;
  readonly slow: boolean;
  readonly blocksSight: boolean;
  readonly passable: boolean;
}

const OPEN: Terrain = { kind: 'open', cover: 0, slow: false, blocksSight: false, passable: true };

/** G2. */
export const TERRAIN: Readonly<Record<TerrainKind, Terrain>> = {
  open: OPEN,
  grass: { ...OPEN, kind: 'grass', cover: 1 },
  paddy: { ...OPEN, kind: 'paddy', slow: true },
  jungle: { ...OPEN, kind: 'jungle', cover: 1, slow: true, blocksSight: true },
  village: { ...OPEN, kind: 'village', cover: 2, blocksSight: true },
  bunker: { ...OPEN, kind: 'bunker', cover: 3 },
  river: { ...OPEN, kind: 'river', passable: false },
};

/** The terrain of every square, in board order. */
export type Ground = readonly Terrain[];

export function groundOf(patches: readonly { kind: TerrainKind; squares: readonly Square[] }[] = []): Ground {
  const ground = SQUARES.map(() => OPEN);
  for (const { kind, squares } of patches)
    for (const square of squares) ground[indexOf(square)] = TERRAIN[kind];
  return ground;
}

export function terrainAt(ground: Ground, square: Square): Terrain {
  return ground[indexOf(square)] ?? OPEN;
}

/** Whether the line between two centres passes through the inside of a third square. Whole numbers keep corners exact. */
function crosses(from: Square, to: Square, square: Square): boolean {
  const [across, up] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const [x, y] = [columnOf(square) - columnOf(from), rowOf(square) - rowOf(from)];
  const between = x * (across - x) >= 0 && y * (up - y) >= 0 && square !== from && square !== to;
  return between && 2 * Math.abs(across * y - up * x) < Math.abs(across) + Math.abs(up);
}

const crossings = new Array<readonly Square[] | undefined>(SQUARES.length * SQUARES.length);

/** G3: only the squares between can block, touching a corner does not, and units never do. */
export function sees(ground: Ground, from: Square, to: Square): boolean {
  const line = indexOf(from) * SQUARES.length + indexOf(to);
  const crossed = (crossings[line] ??= SQUARES.filter((square) => crosses(from, to, square)));
  return !crossed.some((square) => terrainAt(ground, square).blocksSight);
}
