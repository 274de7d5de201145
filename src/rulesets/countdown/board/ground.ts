import { svg, type Markup } from '../../../engine/svg/markup.ts';
import type { Point } from '../geometry/point.ts';
import type { TerrainKind } from '../scenario/scenario.ts';
import type { View } from '../view.ts';
import { pointsText } from './caption.ts';
import { isCrowded } from './crowding.ts';
import { colourOf } from './figures.ts';
import { FAINT, INK, PAPER, text, type Sheet } from './sheet.ts';

const GRASS = '#e4e6c3';
const GOLD = '#f4c430';
const GRID_INCHES = [6, 12, 24];

/** Each kind has a texture as well as a colour. Later kinds are drawn over earlier ones. */
export const TERRAIN: readonly {
  kind: TerrainKind;
  name: string;
  edge: string;
  colour: string;
  tile: Markup;
}[] = [
  {
    kind: 'water',
    name: 'water',
    edge: '#5b9bc0',
    colour: '#b5dcef',
    tile: svg`<path d="M0 6q3-3 6 0t6 0" fill="none" stroke="#7fb8d8"/>`,
  },
  {
    kind: 'light',
    name: 'light cover',
    edge: '#4d7a38',
    colour: '#a3c585',
    tile: svg`<g fill="#6f9e55"><circle cx="3" cy="3" r="2"/><circle cx="9" cy="9" r="2"/></g>`,
  },
  {
    kind: 'heavy',
    name: 'heavy cover',
    edge: '#5c5341',
    colour: '#c9bd9f',
    tile: svg`<path d="M0 0L12 12M12 0L0 12" stroke="#948766"/>`,
  },
  { kind: 'solid', name: 'solid', edge: '#2f2b27', colour: '#6e655d', tile: svg`` },
];

export const TEXTURES = svg`<defs>${TERRAIN.map(
  ({ kind, colour, tile }) =>
    svg`<pattern id="countdown-${kind}" width="12" height="12" patternUnits="userSpaceOnUse"><rect width="12" height="12" fill="${colour}"/>${tile}</pattern>`,
)}</defs>`;

export function paintOf({ kind, edge }: (typeof TERRAIN)[number]): Markup {
  return svg`fill="url(#countdown-${kind})" stroke="${edge}" stroke-width="1.5" stroke-linejoin="round"`;
}

/** For a crowded table: no texture, and edges that are not smoothed. */
function plainPaintOf({ colour, edge }: (typeof TERRAIN)[number]): Markup {
  return svg`fill="${colour}" stroke="${edge}" shape-rendering="crispEdges"`;
}

function outline(sheet: Sheet, corners: readonly Point[]): Markup[] {
  return corners.map(sheet.at).map(({ x, y }) => svg`${x},${y} `);
}

function grid({ field, scale, left, top, bottom, at }: Sheet): Markup {
  const step = GRID_INCHES.find((inches) => inches * scale >= 50) ?? 24;
  const marks = (length: number): number[] =>
    Array.from({ length: Math.floor(length / step) + 1 }, (_, n) => n * step);
  const line = (path: Markup): Markup => svg`<path d="${path}" stroke="${INK}" stroke-opacity="0.09"/>`;
  return svg`${marks(field.width).map((inches) => {
    const { x } = at({ x: inches, y: 0 });
    return [
      line(svg`M${x} ${top}V${bottom}`),
      text(x, bottom + 12, `${inches}"`, { size: 10, fill: FAINT, anchor: 'middle' }),
    ];
  })}${marks(field.depth).map((inches) => {
    const { y } = at({ x: 0, y: inches });
    return [
      line(svg`M${left} ${y}h${field.width * scale}`),
      text(left - 6, y, `${inches}"`, { size: 10, fill: FAINT, anchor: 'end' }),
    ];
  })}`;
}

export function flag(x: number, y: number, fill = GOLD): Markup {
  return svg`<path d="M${x} ${y}v-20l14 5l-14 5" fill="${fill}" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`;
}

function objectives(sheet: Sheet, view: View, crowded: boolean): Markup[] {
  return sheet.field.objectives.map(({ id, at, points }, index) => {
    const { x, y } = sheet.at(at);
    const holder = view.holdings[index]?.side;
    const colour = holder ? colourOf(sheet.field, holder) : GOLD;
    // Above the flag, where the soldier who holds it cannot hide it, and on a patch, as it may lie over a texture.
    const words = pointsText(points);
    const width = 6 + 6.5 * words.length;
    const worth = svg`<rect x="${x + 2 - width / 2}" y="${y - 36}" width="${width}" height="15" rx="3" fill="${PAPER}" fill-opacity="0.85"/>${text(x + 2, y - 29, words, { size: 11, bold: true, anchor: 'middle' })}`;
    const paint = crowded
      ? svg`fill="none" stroke="${colour}"`
      : svg`fill="${colour}" fill-opacity="0.16" stroke="${INK}" stroke-opacity="0.5" stroke-dasharray="2 4"`;
    return svg`<g><title>${id}</title><circle cx="${x}" cy="${y}" r="${view.holdingRange * sheet.scale}" ${paint}/>${flag(x, y, colour)}${worth}</g>`;
  });
}

/** The table, its terrain and objectives, and the zones while the sides deploy. */
export function ground(sheet: Sheet, view: View): Markup {
  const { field, scale, left, top } = sheet;
  const table = svg`x="${left}" y="${top}" width="${field.width * scale}" height="${field.depth * scale}"`;
  const crowded = isCrowded(field);
  const terrain = TERRAIN.map(
    (style) =>
      svg`<g ${crowded ? plainPaintOf(style) : paintOf(style)}>${field.terrain
        .filter(({ kind }) => kind === style.kind)
        .map(
          ({ id, corners }) =>
            svg`<polygon points="${outline(sheet, corners)}"><title>${id}</title></polygon>`,
        )}</g>`,
  );
  const zones = (view.turn === 0 ? field.sides : []).map(({ id, zone }) => {
    const colour = colourOf(field, id);
    const edge = crowded ? svg`shape-rendering="crispEdges"` : svg`stroke-dasharray="8 5"`;
    return svg`<polygon points="${outline(sheet, zone.corners)}" fill="${colour}" fill-opacity="0.1" stroke="${colour}" ${edge}/>`;
  });
  return svg`<rect ${table} fill="${GRASS}"/>${grid(sheet)}${terrain}${zones}<svg ${table} viewBox="${left} ${top} ${field.width * scale} ${field.depth * scale}">${objectives(sheet, view, crowded)}</svg><rect ${table} fill="none" stroke="${INK}" stroke-width="1.5"/>`;
}
