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

/** What is wrong with pairing two places, `a` above `b`. */
export interface Costs {
  /** Near scores, then different clubs, then balanced sides. Each outweighs all of the next over a whole round. */
  rules(a: number, b: number): number;
  /** How many places they are from the custom that the top half of a score group meets its bottom half. */
  custom(a: number, b: number): number;
  /** Both, with custom deciding only between rounds that the rules cannot tell apart. */
  whole(a: number, b: number): number;
  /** Given who has the bye: the least that a whole round can cost by the rules, if it has this pair. */
  leastWith(bye: number | null): (a: number, b: number) => number;
}

/** For pairs that are at most `reach` places apart. */
export function pairingCosts(contenders: readonly Contender[], reach: number): Costs {
  const pairs = Math.ceil(contenders.length / 2);
  const steps = scoreSteps(contenders);
  const leans = contenders.map(lean);
  const strides = steps.map((step) => {
    const groupSize = steps.lastIndexOf(step) - steps.indexOf(step) + 1;
    return Math.floor(Math.min(groupSize, reach) / 2);
  });
  const clubWeight = pairs * WORST_SIDES + 1;
  const scoreWeight = clubWeight * (pairs + 1);

  function rules(a: number, b: number): number {
    const gap = (steps[a] ?? 0) - (steps[b] ?? 0);
    const club = contenders[a]?.club;
    const sameClub = club !== null && club === contenders[b]?.club;
    const [upper, lower] = [leans[a] ?? 0, leans[b] ?? 0];
    const sides = upper * lower > 0 ? Math.min(Math.abs(upper), Math.abs(lower), WORST_SIDES) : 0;
    return gap * gap * scoreWeight + Number(sameClub) * clubWeight + sides;
  }

  function custom(a: number, b: number): number {
    return steps[a] === steps[b] ? Math.abs(b - a - (strides[a] ?? 0)) : b - a;
  }

  /** Where an odd number play above a gap in the scores, some pair must cross it. */
  function leastWith(bye: number | null): (a: number, b: number) => number {
    let forced = 0;
    const forcedAbove = steps.map((step, place) => {
      const playingAbove = bye !== null && bye < place ? place - 1 : place;
      if (playingAbove % 2 === 1) forced += ((steps[place - 1] ?? step) - step) ** 2 * scoreWeight;
      return forced;
    });
    return (a, b) => rules(a, b) + forced - ((forcedAbove[b] ?? 0) - (forcedAbove[a] ?? 0));
  }

  return { rules, custom, leastWith, whole: (a, b) => rules(a, b) * (pairs * reach + 1) + custom(a, b) };
}
