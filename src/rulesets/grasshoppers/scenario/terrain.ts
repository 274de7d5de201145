import { z } from 'zod';
import { indexOf, SQUARES, type Square } from './grid.ts';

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

/** G2, as the rulebook has it. A game's own terrain is in its `Ground`. */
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

/** The cover that house rules give to kinds of terrain. */
export type Cover = Readonly<Partial<Record<TerrainKind, number>>>;

export function groundOf(
  patches: readonly { kind: TerrainKind; squares: readonly Square[] }[] = [],
  cover: Cover = {},
): Ground {
  const terrainOf = (kind: TerrainKind): Terrain => ({
    ...TERRAIN[kind],
    cover: cover[kind] ?? TERRAIN[kind].cover,
  });
  const ground = new Array<Terrain>(SQUARES.length).fill(terrainOf('open'));
  for (const { kind, squares } of patches) {
    const terrain = terrainOf(kind);
    for (const square of squares) ground[indexOf(square)] = terrain;
  }
  return ground;
}

export function terrainAt(ground: Ground, square: Square): Terrain {
  return ground[indexOf(square)] ?? OPEN;
}
