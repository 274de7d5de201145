import { columnOf, rowOf, SIZE, type Square } from '../scenario/grid.ts';

export const CELL = 76;
export const MAT = { left: 44, top: 112, size: SIZE * CELL };
export const PAGE = { width: 900, height: 800 };

export const COLOURS = {
  paper: '#faf6ea',
  ink: '#26241d',
  faint: '#615c4b',
  squad: '#1d4e89',
  enemy: '#a52a1d',
  gold: '#f5c431',
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Row 1, the player's edge, is at the bottom. */
export function centreOf(square: Square): Point {
  return { x: MAT.left + (columnOf(square) - 0.5) * CELL, y: MAT.top + (SIZE + 0.5 - rowOf(square)) * CELL };
}
