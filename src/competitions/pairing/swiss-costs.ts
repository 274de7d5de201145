import type { Contender } from './swiss-field.ts';

/** Bounds on each kind of cost, which keep the weighted sum exact in a double at 1,024 entrants. */
const SCORE_STEPS = 128;
const WORST_SIDES = 7;

/**
 * How strongly an entrant is due an away match, or if negative a home one. Their balance of home and away
 * outweighs their last side.
 */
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

/** The costs of pairing two entrants, by index, with `a` ranked above `b`. */
export interface Costs {
  /**
   * Penalises a gap in scores, then a shared club, then unbalanced sides. Each outweighs a whole round's total of
   * the next.
   */
  rules(a: number, b: number): number;
  /** The distance, in places, from the customary pairing, where the top half of a score group meets its bottom half. */
  custom(a: number, b: number): number;
  /** Both costs together, weighted so that `custom` only breaks ties in `rules`. */
  whole(a: number, b: number): number;
  /** Given who has the bye: a lower bound on the `rules` cost of any round that has this pair. */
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
