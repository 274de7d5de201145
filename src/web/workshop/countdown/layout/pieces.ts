import type { Schemas } from '../../../../client/index.ts';
import { isWithin, polygonOf } from '../../../../rulesets/workshop.ts';
import { distance } from '../../../boards/countdown/measure.ts';
import type { Point, Scenario } from '../../../boards/countdown/scene.ts';
import { capitalised } from '../../../parts/words.ts';
import { idInWords } from '../../faults.ts';
import { allowedMove, centreOf, fitted, frameOf, moved, turned } from './geometry.ts';

export type Terrain = Schemas['CountdownTerrain'];
export type Objective = Schemas['CountdownObjective'];
type Side = Schemas['CountdownSide'];
export type Soldier = Schemas['CountdownScenarioSoldier'];

/** Anything on the table that can be picked up. */
export type Piece = {
  /** Its place in the document, which faults and the selection both go by. */
  readonly pointer: string;
  readonly name: string;
  /** Its outline, or the one point where it stands. */
  readonly points: Point[];
} & (
  | { readonly type: 'terrain'; readonly item: Terrain }
  | { readonly type: 'objective'; readonly item: Objective }
  | { readonly type: 'zone'; readonly side: number }
  | { readonly type: 'soldier'; readonly item: Soldier; readonly side: number }
);

export function piecesOf({ terrain = [], objectives = [], sides }: Scenario): Piece[] {
  const nameOf = ({ id }: { id: string }): string => capitalised(idInWords(id));
  return [
    ...terrain.map((item, index): Piece => ({
      type: 'terrain',
      item,
      pointer: `/terrain/${index}`,
      name: nameOf(item),
      points: item.outline,
    })),
    ...objectives.map((item, index): Piece => ({
      type: 'objective',
      item,
      pointer: `/objectives/${index}`,
      name: nameOf(item),
      points: [item.at],
    })),
    ...sides.flatMap(({ name, zone, soldiers }, side): Piece[] => [
      { type: 'zone', side, pointer: `/sides/${side}/zone`, name: `${name} zone`, points: zone },
      ...soldiers.map((item, index): Piece => ({
        type: 'soldier',
        item,
        side,
        pointer: `/sides/${side}/soldiers/${index}`,
        name: item.name ?? nameOf(item),
        points: [item.at],
      })),
    ]),
  ];
}

export function hasOutline({ type }: Piece): boolean {
  return type === 'terrain' || type === 'zone';
}

/** What to make of each kind of piece. Null removes it. */
interface Changes {
  readonly terrain?: (item: Terrain) => Terrain | null;
  readonly objective?: (item: Objective) => Objective | null;
  readonly zone?: (outline: Point[]) => Point[];
  readonly soldier?: (item: Soldier) => Soldier | null;
}

/** Changes the given pieces, and leaves the rest of the document exactly as it was. */
export function withChanged(document: Scenario, pieces: readonly Piece[], changes: Changes): Scenario {
  const chosen = new Set(pieces.map(({ pointer }) => pointer));
  const each = <Item>(items: Item[], list: string, change?: (item: Item) => Item | null): Item[] =>
    items.flatMap((item, index) =>
      change && chosen.has(`${list}/${index}`) ? (change(item) ?? []) : [item],
    );
  const { terrain, objectives, sides } = document;
  return {
    ...document,
    ...(terrain && { terrain: each(terrain, '/terrain', changes.terrain) }),
    ...(objectives && { objectives: each(objectives, '/objectives', changes.objective) }),
    sides: sides.map((side, index) => ({
      ...side,
      zone: changes.zone && chosen.has(`/sides/${index}/zone`) ? changes.zone(side.zone) : side.zone,
      soldiers: each(side.soldiers, `/sides/${index}/soldiers`, changes.soldier),
    })),
  };
}

export function withSide(document: Scenario, index: number, change: (side: Side) => Side): Scenario {
  return { ...document, sides: document.sides.map((side, other) => (other === index ? change(side) : side)) };
}

/** Gives each piece the points that `place` makes of its own. */
export function withPoints(
  document: Scenario,
  pieces: readonly Piece[],
  place: (points: Point[]) => Point[],
): Scenario {
  const stand = <Item extends { at: Point }>(item: Item): Item => ({
    ...item,
    at: place([item.at])[0] ?? item.at,
  });
  return withChanged(document, pieces, {
    terrain: (item) => ({ ...item, outline: place(item.outline) }),
    zone: place,
    objective: stand,
    soldier: stand,
  });
}

export function pointsOf(pieces: readonly Piece[]): Point[] {
  return pieces.flatMap(({ points }) => points);
}

/** They keep their formation, and stop together at the table's edge. */
export function withMoved(document: Scenario, pieces: readonly Piece[], by: Point): Scenario {
  const allowed = allowedMove(pointsOf(pieces), by, document.table);
  return withPoints(document, pieces, (points) => moved(points, allowed));
}

export function withTurned(document: Scenario, pieces: readonly Piece[], degrees: number): Scenario {
  const all = pointsOf(pieces);
  const about = pieces.length === 1 ? frameOf(all).centre : centreOf(all);
  return withPoints(document, pieces, (points) => fitted(turned(points, degrees, about), document.table));
}

/** A side always has a zone, so zones stay. */
export function without(document: Scenario, pieces: readonly Piece[]): Scenario {
  return withChanged(document, pieces, { terrain: () => null, objective: () => null, soldier: () => null });
}

/** What a press picks: the nearest soldier or objective within `reach`, or else the smallest terrain there, or else a zone. */
export function pieceAt(pieces: readonly Piece[], point: Point, reach: number): Piece | undefined {
  const away = ({ points }: Piece): number => distance(centreOf(points), point);
  const area = ({ points }: Piece): number => frameOf(points).size.x * frameOf(points).size.y;
  const outlines = (type: Piece['type'], margin: number): Piece[] =>
    pieces
      .filter((piece) => piece.type === type && isWithin(polygonOf(piece.points), point, margin))
      .sort((a, b) => area(a) - area(b));
  const standing = pieces.filter((piece) => !hasOutline(piece) && away(piece) <= reach);
  return [
    ...standing.sort((a, b) => away(a) - away(b)),
    ...outlines('terrain', reach / 2),
    ...outlines('zone', 0),
  ][0];
}
