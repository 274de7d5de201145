import type { Point, Scenario } from './scene.ts';

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function along(from: Point, to: Point, inches: number): Point {
  const share = inches / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The nearest point of the table, to a tenth of an inch. */
export function onTable({ x, y }: Point, { width, depth }: Scenario['table']): Point {
  const within = (inches: number, most: number): number =>
    Math.min(Math.max(Math.round(inches * 10) / 10, 0), most);
  return { x: within(x, width), y: within(y, depth) };
}

/** Lettering and counters are sized in these, so that they look alike on a table of any size. */
export function unitOf({ width, depth }: Scenario['table']): number {
  return Math.max(width, depth) / 36;
}

/** The table's y runs up and SVG's runs down, so everything is drawn at minus y. */
export function viewBoxOf({ width, depth }: Scenario['table']): string {
  return `0 ${-depth} ${width} ${depth}`;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${-y}`).join('L')}`;
}

export function inchesText(inches: number): string {
  return `${inches.toFixed(1)}″`;
}

export function pointText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
