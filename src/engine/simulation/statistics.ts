/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

/** A share of some games, with the bounds of its 95% interval. */
export interface Rate {
  readonly count: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export interface Spread {
  readonly mean: number;
  readonly min: number;
  readonly median: number;
  readonly max: number;
}

function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}

/** Wilson's score interval, which stays accurate for few games and for rates near 0 or 1. */
export function rateOf(count: number, games: number): Rate {
  const centre = (count + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt((count * (games - count)) / games + (Z * Z) / 4)) / (games + Z * Z);
  const low = rounded(Math.max(centre - reach, 0));
  return { count, rate: rounded(count / games), low, high: rounded(centre + reach) };
}

/** For one value or more. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted.at(index) ?? NaN;
  const middle = (sorted.length - 1) / 2;
  return {
    mean: rounded(sorted.reduce((sum, value) => sum + value, 0) / sorted.length),
    min: at(0),
    median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    max: at(-1),
  };
}

/**
 * The change in a rate between paired trials, of which `gained` became a success and `lost` stopped being one. The
 * interval is Bonett and Price's: it adds one pair of each kind, so it stays wide when few pairs differ.
 */
export function changeOf(
  gained: number,
  lost: number,
  pairs: number,
): { change: number; low: number; high: number } {
  const size = pairs + 2;
  const centre = (gained - lost) / size;
  const reach = Z * Math.sqrt(((gained + lost + 2) / size - centre * centre) / size);
  return {
    change: rounded((gained - lost) / pairs),
    low: rounded(Math.max(centre - reach, -1)),
    high: rounded(Math.min(centre + reach, 1)),
  };
}
