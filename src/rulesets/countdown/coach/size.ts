import type { Position } from '../shapes.ts';

/** The soldiers, and the corners of terrain, in a scenario of the usual size. */
const USUAL_SOLDIERS = 16;
const USUAL_CORNERS = 60;
/** Even a duel on a bare table takes this much work. */
const LEAST = 0.6;

export function size({ state: { soldiers, field } }: Position): number {
  const men = soldiers.filter(({ alive }) => alive).length / USUAL_SOLDIERS;
  const terrain = field.terrain.reduce((sum, { corners }) => sum + corners.length, 0) / USUAL_CORNERS;
  return Math.max((men * (1 + terrain)) / 2, men, LEAST);
}
