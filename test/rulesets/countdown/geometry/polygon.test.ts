import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineBetween } from '../../../../src/rulesets/countdown/geometry/line.ts';
import { crosses, isInside, polygonOf } from '../../../../src/rulesets/countdown/geometry/polygon.ts';

/** A row of bars, one inch wide, with whole corners: lines often touch them, and what is inside is plain to see. */
const skylines = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 8 });
const corner = fc.record({ x: fc.integer({ min: -1, max: 9 }), y: fc.integer({ min: -1, max: 6 }) });

function outlineOf(heights) {
  const tops = heights.flatMap((y, x) => [...(y === heights[x - 1] ? [] : [{ x, y }]), { x: x + 1, y }]);
  return polygonOf([{ x: 0, y: 0 }, ...tops, { x: heights.length, y: 0 }]);
}

function isUnder(heights, { x, y }) {
  return y > 0 && y < Math.min(heights[Math.floor(x)] ?? 0, heights[Math.ceil(x) - 1] ?? 0);
}

test('C2: a line crosses a piece exactly when some point of it is inside', () => {
  const property = fc.property(skylines, corner, corner, (heights, from, to) => {
    // Halving is exact, so no point strays off an edge.
    const points = Array.from({ length: 257 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / 256,
      y: from.y + ((to.y - from.y) * step) / 256,
    }));
    const piece = outlineOf(heights);
    expect(isInside(piece, from)).toBe(isUnder(heights, from));
    expect(crosses(lineBetween(from, to), piece)).toBe(points.some((point) => isUnder(heights, point)));
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
