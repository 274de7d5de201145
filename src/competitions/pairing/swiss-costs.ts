import type { Contender } from './swiss-field.ts';

/** Bounds on each kind of cost, which keep the weighted sum exact in a double at 1,024 entrants. */
const SCORE_STEPS = 128;
const WORST_SIDES = 7;

/** Positive when the next match should be away. The balance weighs more than the last side. */
export function lean({ sides }: Contender): number {
  return 3 * sides.reduce((sum, side) => sum + side, 0) + (sides.at(-1) ?? 0);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Points as small whole numbers, with the gaps between them kept in proportion. */
function scoreSteps(contenders: readonly Contender[]): number[] {
  const lowest = Math.min(...contenders.map(({ points }) => points));
  const heights = contenders.map(({ points }) => Math.round((points - lowest) * 1000));
  const step = Math.max(1, heights.reduce(gcd, 0), Math.max(...heights) / SCORE_STEPS);
  return heights.map((height) => Math.round(height / step));
}

/**
 * The cost of pairing two places, `a` above `b` and at most `reach` apart. Each concern outweighs all of the next
 * over a whole round: near scores, different clubs, balanced sides, and last the custom that the top half of
 * a score group meets its bottom half.
 */
export function pairingCosts(
  contenders: readonly Contender[],
  reach: number,
): (a: number, b: number) => number {
  const pairs = Math.ceil(contenders.length / 2);
  const steps = scoreSteps(contenders);
  const traits = contenders.map((contender, place) => {
    const step = steps[place] ?? 0;
    const groupSize = steps.lastIndexOf(step) - steps.indexOf(step) + 1;
    return {
      step,
      club: contender.club,
      lean: lean(contender),
      stride: Math.floor(Math.min(groupSize, reach) / 2),
    };
  });
  const sidesWeight = pairs * reach + 1;
  const clubWeight = sidesWeight * (pairs * WORST_SIDES + 1);
  const scoreWeight = clubWeight * (pairs + 1);

  return (a, b) => {
    const [upper, lower] = [traits[a], traits[b]];
    if (!upper || !lower) throw new RangeError('There is no such place in the field.');
    const gap = upper.step - lower.step;
    const sameClub = upper.club !== null && upper.club === lower.club;
    const sides =
      upper.lean * lower.lean > 0 ? Math.min(Math.abs(upper.lean), Math.abs(lower.lean), WORST_SIDES) : 0;
    const custom = gap === 0 ? Math.abs(b - a - upper.stride) : b - a;
    return gap * gap * scoreWeight + Number(sameClub) * clubWeight + sides * sidesWeight + custom;
  };
}
