import { z } from 'zod';
import { isJoker, suitOf, valueOf, type Card, type Suit } from '../../../engine/chance/cards.ts';

/** G1: the mat is 8 by 8, and row 1 is the player's edge. */
export const COLUMNS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export const SIZE = 8;

export type Square = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;

/** Every square, in board order. */
export const SQUARES: readonly Square[] = ROWS.flatMap((row) =>
  COLUMNS.map((column): Square => `${column}${row}`),
);

export const squareSchema = z
  .string()
  .overwrite((text) => text.toUpperCase())
  .refine((text): text is Square => /^[A-H][1-8]$/.test(text), 'must be a square of the table, from A1 to H8')
  .meta({
    id: 'Square',
    description: "Column A to H, then row 1 to 8. Row 1 is the player's edge. Input also takes lower case.",
    pattern: '^[A-Ha-h][1-8]$',
    examples: ['D6'],
  });

const BEFORE_A = 'A'.charCodeAt(0) - 1;
const BEFORE_1 = '1'.charCodeAt(0) - 1;

/** A is 1 and H is 8. */
export function columnOf(square: Square): number {
  return square.charCodeAt(0) - BEFORE_A;
}

export function rowOf(square: Square): number {
  return square.charCodeAt(1) - BEFORE_1;
}

/** A square's place in board order, from 0. */
export function indexOf(square: Square): number {
  return (rowOf(square) - 1) * SIZE + columnOf(square) - 1;
}

export function inBoardOrder(a: { readonly square: Square }, b: { readonly square: Square }): number {
  return indexOf(a.square) - indexOf(b.square);
}

/** G1: distance is counted in king's moves. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
}

const NEIGHBOURS = SQUARES.map((square) => SQUARES.filter((other) => distance(square, other) === 1));

/** In board order. */
export function neighboursOf(square: Square): readonly Square[] {
  return NEIGHBOURS[indexOf(square)] ?? [];
}

export const LANES = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export type Lane = (typeof LANES)[number];

export const laneSchema = z.enum(LANES).meta({
  id: 'Lane',
  description: 'Two columns, named by a suit: clubs A–B, diamonds C–D, hearts E–F and spades G–H.',
});

const LANE_OF_SUIT: Record<Suit, Lane> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

export function laneOf(square: Square): Lane {
  const column = columnOf(square);
  if (column <= 4) return column <= 2 ? 'clubs' : 'diamonds';
  return column <= 6 ? 'hearts' : 'spades';
}

export interface GridReference {
  readonly lane: Lane;
  readonly row: number;
}

export function referenceOf(square: Square): GridReference {
  return { lane: laneOf(square), row: rowOf(square) };
}

/** G6: ace to 8 are rows 1 to 8, 9 to king are rows 1 to 5, and a joker names no place. */
export function placeNamedBy(card: Card): GridReference | undefined {
  if (isJoker(card)) return undefined;
  const value = valueOf(card);
  return { lane: LANE_OF_SUIT[suitOf(card)], row: value === 14 ? 1 : ((value - 1) % SIZE) + 1 };
}

/** The two squares of a grid reference, the lower column first. */
export function squaresAt({ lane, row }: GridReference): Square[] {
  const first = (row - 1) * SIZE + 2 * LANES.indexOf(lane);
  return SQUARES.slice(first, first + 2);
}
