import { pick, type Chance, type Random } from '../chance/chance.ts';

/**
 * One way for cards and dice to fall. Each call starts it again, so that every command can meet the same luck. Draws
 * are matched by the name that `nameOf` gives to their purpose, which is the purpose itself if it is left out.
 */
export type Deal = (nameOf?: (purpose: string) => string) => Chance;

/** One number from each of `count` equal parts of the range from 0 to 1, shuffled. */
function spread(count: number, random: Random): number[] {
  return Array.from({ length: count }, (_, part) => ({ value: (part + random()) / count, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ value }) => value);
}

/** A Latin hypercube sample. Each deal alone is fair, and between them they cover each draw's range evenly. */
export function sampleDeals(count: number, random: Random): Deal[] {
  const spreads = new Map<string, number[][]>();
  return Array.from({ length: count }, (_, index): Deal => (nameOf) => {
    const drawn = new Map<string, number>();
    const next = (purpose: string): number => {
      const name = nameOf?.(purpose) ?? purpose;
      const draw = drawn.get(name) ?? 0;
      drawn.set(name, draw + 1);
      const known = spreads.get(name) ?? [];
      spreads.set(name, known);
      return (known[draw] ??= spread(count, random))[index] ?? 0;
    };
    return {
      seed: null,
      card: (_game, _deck, remaining, purpose) => pick(remaining, next(purpose)),
      die: (_game, sides, purpose) => 1 + Math.floor(next(purpose) * sides),
    };
  });
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function meanOf(values: readonly number[]): number {
  return sumOf(values) / values.length;
}

/** The standard error of a sample's mean. It errs high for a Latin hypercube. */
export function errorOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / Math.max(values.length - 1, 1));
}
