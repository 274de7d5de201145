import { svg, type Markup } from '../../../engine/svg/markup.ts';
import { LANES, SIZE, type GridReference, type Square } from '../scenario/grid.ts';
import type { TableEvent } from '../shapes.ts';
import { ENEMY, SQUAD } from '../unit.ts';
import type { View } from '../view.ts';
import { colourOf, placed } from './counters.ts';
import { CELL, centreOf, COLOURS, MAT, type Point } from './layout.ts';

/** An arrow that stops `gap` short of its last point, so that a counter there does not hide its head. */
function arrow(points: readonly Point[], gap: number, colour: string, dashes: string): Markup {
  const [from, to] = points.slice(-2);
  if (!from || !to) return svg``;
  const length = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const back = (along: number, aside = 0): Markup =>
    svg`${to.x - dx * (gap + along) - dy * aside},${to.y - dy * (gap + along) + dx * aside} `;
  const shaft = svg`${points.slice(0, -1).map(({ x, y }) => svg`${x},${y} `)}${back(11)}`;
  return svg`<g fill="none" stroke-linejoin="round"><polyline points="${shaft}" stroke="#fff" stroke-width="6" stroke-opacity="0.7"/><polyline points="${shaft}" stroke="${colour}" stroke-width="3" stroke-dasharray="${dashes}"/></g><polygon points="${back(0)}${back(14, 7)}${back(14, -7)}" fill="${colour}" stroke="#fff"/>`;
}

export function moveArrow(points: readonly Point[], colour: string, gap = 0): Markup {
  return arrow(points, gap, colour, 'none');
}

export function fireArrow(points: readonly Point[], colour: string, gap = 0): Markup {
  return arrow(points, gap, colour, '7 4');
}

export function blast({ x, y }: Point, width: number, height: number): Markup {
  return svg`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="5" fill="#f07d18" fill-opacity="0.25" stroke="#c85a00" stroke-width="2" stroke-dasharray="3 3"/>`;
}

export function toll(men: number): Markup {
  return svg`<circle r="11" fill="${COLOURS.ink}" stroke="#fff"/><text y="4" font-size="11" fill="#fff">−${men}</text>`;
}

export const CROSS = svg`<path d="M-12-12l24 24m0-24l-24 24" stroke="#fff" stroke-width="8" stroke-linecap="round"/><path d="M-12-12l24 24m0-24l-24 24" stroke="${COLOURS.ink}" stroke-width="4" stroke-linecap="round"/>`;

export const RING = svg`<circle r="31" fill="#fff" fill-opacity="0.5" stroke="${COLOURS.ink}" stroke-width="2" stroke-dasharray="2 4"/>`;

/** G22: heaviest in its own row, and felt a row either way. */
function strike({ lane, row }: GridReference): Markup {
  const over = (lowest: number, highest: number): Markup => {
    const corner = {
      x: MAT.left + 2 * CELL * LANES.indexOf(lane) + 3,
      y: MAT.top + (SIZE - highest) * CELL + 3,
    };
    return blast(corner, 2 * CELL - 6, (highest - lowest + 1) * CELL - 6);
  };
  return svg`${over(Math.max(1, row - 1), Math.min(SIZE, row + 1))}${over(row, row)}`;
}

/** Every unit that the command touched, whether or not it is still on the table. */
function whereabouts(
  view: View,
  action: readonly TableEvent[],
): Map<string, { square: Square; side: string }> {
  const units = new Map(view.units.map(({ id, square, side }) => [id, { square, side }]));
  const sides = new Map<string, string>();
  for (const { type, data } of action) {
    if (type === 'casualties-taken') sides.set(data.unit, data.side);
    if (type === 'unit-removed' || type === 'unit-melted-away')
      units.set(data.unit, { square: data.square, side: sides.get(data.unit) ?? ENEMY });
  }
  return units;
}

/** Two units that fire at each other get an arrow each, side by side. */
function keptRight(from: Point, to: Point): Point[] {
  const [x, y] = [4 * Math.sign(from.y - to.y), 4 * Math.sign(to.x - from.x)];
  return [from, to].map((point) => ({ x: point.x + x, y: point.y + y }));
}

/** The last command, as marks that go under the counters and marks that go over them. */
export function actionMarks(view: View, action: readonly TableEvent[]): { under: Markup[]; over: Markup[] } {
  const units = whereabouts(view, action);
  const losses = new Map<Square, number>();
  const under = action.flatMap(({ type, data }) => {
    switch (type) {
      case 'unit-moved': {
        const way = [data.fromSquare, ...data.via, data.square].map(centreOf);
        return moveArrow(way, colourOf(units.get(data.unit)?.side ?? SQUAD), 25);
      }
      case 'volley-begun': {
        const [firer, target] = [data.firer, data.target].map((id) =>
          id === null ? undefined : units.get(id),
        );
        if (!firer || !target) return [];
        return fireArrow(
          keptRight(centreOf(firer.square), centreOf(target.square)),
          colourOf(firer.side),
          25,
        );
      }
      case 'strike-fell':
        return strike(data);
      case 'unit-removed':
        return placed(centreOf(data.square), CROSS);
      case 'unit-melted-away':
      case 'contact-arrived':
      case 'reserve-arrived':
        return placed(centreOf(data.square), RING);
      default:
        return [];
    }
  });
  for (const { type, data } of action) {
    if (type !== 'casualties-taken') continue;
    const square = units.get(data.unit)?.square;
    if (square) losses.set(square, (losses.get(square) ?? 0) + data.men);
  }
  const over = [...losses].map(([square, men]) => {
    const { x, y } = centreOf(square);
    return placed({ x: x + 27, y: y + 13 }, toll(men));
  });
  return { under, over };
}
