import { svg, type Markup } from '../../../engine/svg/markup.ts';
import { COLUMNS, LANES, ROWS, SQUARES, type Lane } from '../scenario/grid.ts';
import { terrainAt, type Ground, type TerrainKind } from '../scenario/terrain.ts';
import { CELL, centreOf, COLOURS, MAT, type Point } from './layout.ts';

function tuft(x: number, y: number): Markup {
  return svg`<path d="M${x} ${y}l-5-9m5 9v-12m0 12l5-9" fill="none" stroke="#6d8a35" stroke-width="1.5"/>`;
}

function tree(x: number, y: number, radius: number): Markup {
  return svg`<circle cx="${x}" cy="${y}" r="${radius}" fill="#4f8448" stroke="#3b6a38"/>`;
}

function hut(x: number, y: number): Markup {
  return svg`<path d="M${x - 8} ${y}h16v10h-16z" fill="#f1e2bd" stroke="#80602f"/><path d="M${x - 12} ${y}l12-11 12 11z" fill="#9a7238"/>`;
}

function ripple(x: number, y: number): Markup {
  return svg`<path d="M${x} ${y}q6-6 12 0t12 0t12 0" fill="none" stroke="#e3f1fa" stroke-width="2"/>`;
}

/** Each kind has a drawing as well as a colour, about the middle of a square. */
const LOOKS: Record<TerrainKind, { fill: string; drawing?: Markup }> = {
  open: { fill: '#ebe2bf' },
  grass: {
    fill: '#cbd896',
    drawing: svg`${[tuft(-25, -18), tuft(25, -14), tuft(0, 4), tuft(-26, 22), tuft(24, 28)]}`,
  },
  paddy: {
    fill: '#c5e0d0',
    drawing: svg`<path d="M-32-26h64m-64 13h64m-64 13h64m-64 13h64m-64 13h64" stroke="#6fa58b" stroke-width="2" stroke-dasharray="4 4.57"/>`,
  },
  jungle: {
    fill: '#7aa765',
    drawing: svg`${[tree(-20, -20, 14), tree(19, -21, 13), tree(-21, 20, 13), tree(20, 19, 14), tree(0, -1, 15)]}`,
  },
  village: { fill: '#dfc08c', drawing: svg`${[hut(-22, -22), hut(21, -16), hut(-17, 18), hut(22, 22)]}` },
  bunker: {
    fill: '#c4c0b2',
    drawing: svg`<path d="M-20-33h40l13 13v40l-13 13h-40l-13-13v-40z" fill="#97948a" stroke="#5d5b54" stroke-width="3"/><path d="M-16 0h32" stroke="#33322d" stroke-width="6"/>`,
  },
  river: { fill: '#7fb4d9', drawing: svg`${[ripple(-30, -20), ripple(-6, 1), ripple(-28, 22)]}` },
};

export function tile(kind: TerrainKind, { x, y }: Point, scale = 1): Markup {
  const { fill, drawing } = LOOKS[kind];
  const square = svg`<rect x="${-CELL / 2}" y="${-CELL / 2}" width="${CELL}" height="${CELL}" fill="${fill}" stroke="#a59d7c"/>`;
  return svg`<g transform="translate(${x} ${y}) scale(${scale})">${square}${drawing}</g>`;
}

/** Drawn, since a font may lack the symbols or turn them into emoji. */
const PIPS: Record<Lane, string> = {
  clubs: 'M-3-1a4.5 4.5 0 1 1 6 0a4.5 4.5 0 1 1-2 5l2 6h-6l2-6a4.5 4.5 0 1 1-2-5z',
  diamonds: 'M0-10l7.5 10-7.5 10-7.5-10z',
  hearts: 'M0 9c-14-9-9-18-4-17q3 0 4 4q1-4 4-4c5-1 10 8-4 17z',
  spades: 'M0-10c14 10 8 18 1 14l2 6h-6l2-6c-7 4-13-4 1-14z',
};

function laneHeading(lane: Lane, index: number): Markup {
  const colour = lane === 'diamonds' || lane === 'hearts' ? COLOURS.enemy : COLOURS.ink;
  const left = MAT.left + 2 * CELL * index;
  const x = left + CELL - 4 * lane.length - 4;
  return svg`<g fill="${colour}"><path transform="translate(${x} ${MAT.top - 17})" d="${PIPS[lane]}"/><text x="${x + 15}" y="${MAT.top - 12}" font-size="14">${lane}</text></g><rect x="${left}" y="${MAT.top}" width="${2 * CELL}" height="${MAT.size}" fill="none" stroke="#57523f" stroke-width="2"/>`;
}

/** The ground, its four lanes, and the names of its columns and rows. */
export function mat(ground: Ground): Markup {
  const tiles = SQUARES.map((square) => tile(terrainAt(ground, square).kind, centreOf(square)));
  const columns = COLUMNS.map(
    (column) => svg`<text x="${centreOf(`${column}1`).x}" y="${MAT.top + MAT.size + 20}">${column}</text>`,
  );
  const rows = ROWS.map(
    (row) => svg`<text x="${MAT.left - 16}" y="${centreOf(`A${row}`).y + 5}">${row}</text>`,
  );
  return svg`${tiles}${LANES.map(laneHeading)}<g font-size="14" text-anchor="middle" fill="${COLOURS.faint}">${columns}${rows}</g>`;
}
