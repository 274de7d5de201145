import { z } from 'zod';

export const pointSchema = z
  .strictObject({ x: z.number(), y: z.number() })
  .meta({ id: 'Point', description: 'A place on the table, in inches from the corner at (0, 0).' });

export type Point = z.infer<typeof pointSchema>;

/** C1: lengths this close are equal. */
export const TOLERANCE = 1e-9;

/** C1: a soldier's base is this many inches across. */
export const BASE = 1;

export function lessThan(length: number, limit: number): boolean {
  return length < limit - TOLERANCE;
}

export function within(length: number, limit: number): boolean {
  return length <= limit + TOLERANCE;
}

/** C1: to 0.01", with halves going up. */
export function hundredths(inches: number): number {
  return Math.floor(100 * inches + 0.5 + 0.0000001) / 100;
}

export function rounded({ x, y }: Point): Point {
  return { x: hundredths(x), y: hundredths(y) };
}

export function distance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function pointText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function inchesText(inches: number): string {
  return `${hundredths(inches)}"`;
}
