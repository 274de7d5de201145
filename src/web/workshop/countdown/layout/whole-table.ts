import { distance } from '../../../boards/countdown/measure.ts';
import type { Point, Scenario } from '../../../boards/countdown/scene.ts';
import { freePlace, withCopy, withSoldier } from './adding.ts';
import { centreOf, clamped, fitted, moved, offset, rounded, type Table } from './geometry.ts';
import { piecesOf, withChanged, without, withPoints, withSide, type Piece } from './pieces.ts';

/** In inches, how near two places must be to count as one in a mirror. */
const NEAR = 0.5;

/** Moves aside any soldier who is in solid terrain, or on top of another. */
function withSoldiersClear(document: Scenario): Scenario {
  const ground = withChanged(document, piecesOf(document), { soldier: () => null });
  return document.sides
    .flatMap(({ soldiers }, side) => soldiers.map((soldier) => ({ soldier, side })))
    .reduce((so, { soldier, side }) => {
      const placed = { ...soldier, at: freePlace(so, soldier.at) };
      return withSide(so, side, (force) => ({ ...force, soldiers: [...force.soldiers, placed] }));
    }, ground);
}

/**
 * Spreads everything over a table of another size. Zones stretch, and so does terrain that reaches an edge, such as a
 * river. Other terrain is a model, which keeps its size.
 */
export function spreadOver(document: Scenario, table: Table): Scenario {
  const { width, depth } = document.table;
  const spread = ({ x, y }: Point): Point =>
    clamped(rounded({ x: (x * table.width) / width, y: (y * table.depth) / depth }), table);
  const reachesEdge = ({ x, y }: Point): boolean => Math.min(x, y, width - x, depth - y) <= 0;
  const carried = (outline: Point[]): Point[] =>
    fitted(moved(outline, offset(centreOf(outline), spread(centreOf(outline)))), table);

  const spreadOut = withChanged({ ...document, table }, piecesOf(document), {
    terrain: ({ outline, ...item }) => ({
      ...item,
      outline: outline.some(reachesEdge) ? outline.map(spread) : carried(outline),
    }),
    objective: (item) => ({ ...item, at: spread(item.at) }),
    zone: (outline) => outline.map(spread),
    soldier: (item) => ({ ...item, at: spread(item.at) }),
  });
  return withSoldiersClear(spreadOut);
}

export function offTheTable(document: Scenario): Piece[] {
  const isOff = (point: Point): boolean => distance(point, clamped(point, document.table)) > 0;
  return piecesOf(document).filter(({ points }) => points.some(isOff));
}

/** Slides whatever is off the table back onto it. */
export function gathered(document: Scenario): Scenario {
  return withSoldiersClear(
    withPoints(document, offTheTable(document), (points) => fitted(points, document.table)),
  );
}

export interface Mirroring {
  /** The side that is copied. */
  readonly from: number;
  /** `turn` puts a side's left on the other's left, and `reflect` puts it straight opposite. */
  readonly way: 'turn' | 'reflect';
  /** Whether terrain and objectives are copied too. */
  readonly ground: boolean;
}

/** Replaces one side's zone and soldiers, and perhaps its half of the table, with the image of the other's. */
export function mirrored(document: Scenario, { from, way, ground }: Mirroring): Scenario {
  const { table, sides } = document;
  const [source, target] = [sides[from], sides[1 - from]];
  if (!source || !target) return document;

  const middle = { x: table.width / 2, y: table.depth / 2 };
  const home = offset(middle, centreOf(source.zone));
  const axis = Math.abs(home.x) / table.width > Math.abs(home.y) / table.depth ? 'x' : 'y';
  const image = ({ x, y }: Point): Point =>
    rounded({
      x: way === 'turn' || axis === 'x' ? table.width - x : x,
      y: way === 'turn' || axis === 'y' ? table.depth - y : y,
    });
  const isBeyondHalfway = ({ points }: Piece): boolean =>
    offset(middle, centreOf(points))[axis] * (Math.sign(home[axis]) || -1) < -NEAR / 2;

  const scenery = ground
    ? piecesOf(document).filter(({ type }) => type === 'terrain' || type === 'objective')
    : [];
  const kept = scenery.filter((piece) => !isBeyondHalfway(piece));
  const hasImage = (piece: Piece): boolean =>
    kept.some(
      ({ type, points }) =>
        type === piece.type && distance(centreOf(points), image(centreOf(piece.points))) < NEAR,
    );

  const cleared = withSide(without(document, scenery.filter(isBeyondHalfway)), 1 - from, (side) => ({
    ...side,
    zone: source.zone.map(image),
    soldiers: [],
  }));
  const laid = kept
    .filter((piece) => !hasImage(piece))
    .reduce((so, piece) => withCopy(so, piece, piece.points.map(image)), cleared);
  const id = `${target.id.slice(0, 58)}-1`;
  return source.soldiers.reduce(
    (so, soldier) => withSoldier(so, 1 - from, { ...soldier, id, at: image(soldier.at) }),
    laid,
  );
}
