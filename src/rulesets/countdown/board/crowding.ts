import { edgesOf } from '../geometry/polygon.ts';
import type { Field } from '../scenario/field.ts';

/** As multiples of the table's longer side, and of its square. A table that people play on has a fraction of these. */
const MOST_OUTLINE = 100;
const MOST_AREA = 4;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Whether the terrain, zones and objectives would be painted over one another so often that textures, dashes and smooth
 * edges would take seconds to draw.
 */
export function isCrowded({ width, depth, terrain, sides, objectives, rules }: Field): boolean {
  const side = Math.max(width, depth);
  const edges = [...terrain, ...sides.map(({ zone }) => zone)].flatMap(({ corners }) => edgesOf(corners));
  const area =
    sum(terrain.map(({ box }) => 4 * box.halfWidth * box.halfDepth)) +
    objectives.length * Math.min(2 * rules.holdingRange, side) ** 2;
  return sum(edges.map(({ length }) => length)) > MOST_OUTLINE * side || area > MOST_AREA * side ** 2;
}
