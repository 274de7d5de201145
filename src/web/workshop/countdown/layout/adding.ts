import { isWithin, polygonOf } from '../../../../rulesets/workshop.ts';
import { distance } from '../../../boards/countdown/measure.ts';
import type { Point, Scenario } from '../../../boards/countdown/scene.ts';
import { allowedMove, centreOf, clamped, fitted, moved, rotated, rounded } from './geometry.ts';
import { withSide, type Piece, type Soldier, type Terrain } from './pieces.ts';

/** In inches, from one man's centre to the next in a new squad. */
const SPACING = 2;
const RANK = 5;

/** `name`, or else it with the first number that makes it new. */
function unused(name: string, taken: readonly string[], joiner = '-'): string {
  if (!taken.includes(name)) return name;
  // The stem is cut so that an id with its number still fits in 64 characters.
  const stem = name.replace(/[- ]\d+$/, '').slice(0, 58);
  let number = 2;
  while (taken.includes(`${stem}${joiner}${number}`)) number += 1;
  return `${stem}${joiner}${number}`;
}

function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

export function withTerrain(document: Scenario, { id, kind, outline }: Terrain): Scenario {
  const { terrain = [], table } = document;
  return {
    ...document,
    terrain: [...terrain, { id: unused(id, idsOf(terrain)), kind, outline: fitted(outline, table) }],
  };
}

export function withObjective(document: Scenario, at: Point, id = 'objective', points = 3): Scenario {
  const { objectives = [], table } = document;
  return {
    ...document,
    objectives: [...objectives, { id: unused(id, idsOf(objectives)), at: clamped(at, table), points }],
  };
}

/** `wanted`, or the nearest place to it that is on the table, outside solid terrain and clear of every soldier. */
export function freePlace({ table, terrain = [], sides }: Scenario, wanted: Point): Point {
  const solids = terrain.filter(({ kind }) => kind === 'solid').map(({ outline }) => polygonOf(outline));
  const soldiers = sides.flatMap((side) => side.soldiers);
  const isFree = (point: Point): boolean =>
    soldiers.every(({ at }) => distance(at, point) >= 1) &&
    !solids.some((solid) => isWithin(solid, point, 0));
  for (let inches = 0; inches <= 24; inches += 0.5) {
    for (let degrees = 0; degrees < 360; degrees += 30) {
      const { x, y } = rotated({ x: inches, y: 0 }, degrees);
      const point = rounded(clamped({ x: wanted.x + x, y: wanted.y + y }, table));
      if (isFree(point)) return point;
    }
  }
  return clamped(wanted, table);
}

/** He takes a new id or name if his own is taken, and stands aside if his place is. */
export function withSoldier(document: Scenario, side: number, soldier: Soldier): Scenario {
  const id = unused(soldier.id, idsOf(document.sides.flatMap(({ soldiers }) => soldiers)));
  const at = freePlace(document, soldier.at);
  return withSide(document, side, (force) => {
    const names = force.soldiers.flatMap(({ name }) => name ?? []);
    const name = soldier.name === undefined ? {} : { name: unused(soldier.name, names, ' ') };
    return { ...force, soldiers: [...force.soldiers, { ...soldier, id, ...name, at }] };
  });
}

export interface Squad {
  /** By default, the side whose zone is nearest. */
  readonly side?: number | undefined;
  readonly men: number;
  readonly weapon: NonNullable<Soldier['weapon']>;
  readonly leader: boolean;
  readonly gunner: boolean;
}

export function sideOf({ sides }: Scenario, squad: Squad, at: Point): number {
  const away = sides.map(({ zone }) => distance(centreOf(zone), at));
  return squad.side ?? away.indexOf(Math.min(...away));
}

/** Ranks of five, centred on `at` as nearly as the table allows. */
export function formation(men: number, at: Point, table: Scenario['table']): Point[] {
  const [files, ranks] = [Math.min(men, RANK), Math.ceil(men / RANK)];
  const places = Array.from({ length: men }, (_, index) => ({
    x: at.x + SPACING * ((index % RANK) - (files - 1) / 2),
    y: at.y + SPACING * (Math.floor(index / RANK) - (ranks - 1) / 2),
  }));
  return moved(places, allowedMove(places, { x: 0, y: 0 }, table));
}

export function withSquad(document: Scenario, squad: Squad, centre: Point): Scenario {
  const { men, weapon, leader, gunner } = squad;
  const side = sideOf(document, squad, centre);
  const specialists: Omit<Soldier, 'id' | 'at'>[] = [];
  if (leader) specialists.push({ name: 'Leader', weapon: 'smg', leeway: 1 });
  if (gunner) specialists.push({ name: 'Gunner', weapon: 'mg' });
  const other = { name: weapon === 'rifle' ? 'Rifleman 1' : 'Soldier 1', weapon };
  const id = `${document.sides[side]?.id.slice(0, 58)}-1`;
  return formation(men, centre, document.table).reduce(
    (so, at, index) => withSoldier(so, side, { id, ...(specialists[index] ?? other), at }),
    document,
  );
}

/** Adds a copy of a piece, with other points. A zone cannot be copied. */
export function withCopy(document: Scenario, piece: Piece, points: Point[]): Scenario {
  const [at = { x: 0, y: 0 }] = points;
  switch (piece.type) {
    case 'terrain':
      return withTerrain(document, { ...piece.item, outline: points });
    case 'objective':
      return withObjective(document, at, piece.item.id, piece.item.points);
    case 'soldier':
      return withSoldier(document, piece.side, { ...piece.item, at });
    case 'zone':
      return document;
  }
}
