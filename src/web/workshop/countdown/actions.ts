import { distance } from '../../boards/countdown/measure.ts';
import type { Point } from '../../boards/countdown/scene.ts';
import { withCopy, withObjective, withSquad, withTerrain } from './layout/adding.ts';
import { clamped, midpointsOf, moved } from './layout/geometry.ts';
import { withMoved, without, withPoints, withTurned, type Terrain } from './layout/pieces.ts';
import { SELECT, type Drawing } from './tools.ts';

/** What a new outline is called until it is given a name. */
const NAMES: Record<Terrain['kind'], string> = {
  solid: 'building',
  light: 'scrub',
  heavy: 'trench',
  water: 'water',
};

export function finishOutline({ document, tool, add, change, setTool }: Drawing): void {
  if (tool.type !== 'outline' || tool.corners.length < 3) return;
  const outline = [...tool.corners];
  if (!tool.replacing) return add(withTerrain(document, { id: NAMES[tool.kind], kind: tool.kind, outline }));
  change(withPoints(document, [tool.replacing], () => outline));
  setTool(SELECT);
}

/** Uses the tool at a point. An outline is finished by a point within `reach` of its first corner. */
export function applyTool(drawing: Drawing, at: Point, reach: number): void {
  const { document, tool, add, setTool } = drawing;
  switch (tool.type) {
    case 'stock':
      return add(withTerrain(document, { ...tool.stock, outline: moved(tool.stock.outline, at) }));
    case 'objective':
      return add(withObjective(document, at));
    case 'squad':
      return add(withSquad(document, tool.squad, at));
    case 'outline': {
      const [first, last] = [tool.corners[0], tool.corners.at(-1)];
      const closes = first && tool.corners.length > 2 && distance(first, at) <= reach;
      if (closes || (last && distance(last, at) === 0)) return finishOutline(drawing);
      return setTool({ ...tool, corners: [...tool.corners, at] });
    }
    case 'measure':
      return setTool(tool.from && !tool.to ? { ...tool, to: at } : { type: 'measure', from: at });
    case 'sight':
      return setTool({ type: 'sight', from: at });
  }
}

/** Moves the chosen corner, or else the whole selection. */
export function nudge({ document, selected, corner, change }: Drawing, by: Point): void {
  const shifted = (points: Point[]): Point[] =>
    moved(points, by).map((point, index) =>
      index === corner ? clamped(point, document.table) : (points[index] ?? point),
    );
  const next =
    corner === undefined ? withMoved(document, selected, by) : withPoints(document, selected, shifted);
  change(next, `nudge ${selected.map(({ pointer }) => pointer).join()} ${corner}`);
}

export function turn({ document, selected, change }: Drawing, degrees: number): void {
  change(withTurned(document, selected, degrees));
}

export function duplicate({ document, selected, add }: Drawing): void {
  add(selected.reduce((so, piece) => withCopy(so, piece, moved(piece.points, { x: 2, y: -2 })), document));
}

export function remove({ document, selected, change, select }: Drawing): void {
  if (selected.some(({ type }) => type !== 'zone')) change(without(document, selected));
  select([]);
}

export function addCorner({ document, selected, corner = 0, change, select }: Drawing): void {
  change(
    withPoints(document, selected, (points) =>
      points.toSpliced(corner + 1, 0, ...midpointsOf(points).slice(corner, corner + 1)),
    ),
  );
  select(selected, corner + 1);
}

export function removeCorner({ document, outlined, corner = 0, change, select }: Drawing): void {
  if (!outlined || outlined.points.length <= 3) return;
  change(withPoints(document, [outlined], (points) => points.toSpliced(corner, 1)));
  select([outlined], Math.max(corner - 1, 0));
}
