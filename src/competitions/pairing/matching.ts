import blossom from 'edmonds-blossom-fixed';

/** Two entrants, by index. */
export interface Pair {
  readonly a: number;
  readonly b: number;
}

/** A pair that could meet. `cost` is whole, so that sums are exact. */
export interface Edge extends Pair {
  readonly cost: number;
}

/** As many pairs as there can be, at the least total cost. They keep the order of `edges`. */
export function cheapestMatching<Each extends Edge>(edges: readonly Each[]): Each[] {
  const ceiling = edges.reduce((most, { cost }) => Math.max(most, cost), 0) + 1;
  const mates = blossom(
    edges.map(({ a, b, cost }) => [a, b, ceiling - cost]),
    true,
  );
  return edges.filter(({ a, b }) => mates[a] === b);
}

export function costOf(matching: readonly Edge[]): number {
  return matching.reduce((sum, { cost }) => sum + cost, 0);
}

/**
 * Every matching of `pairs` pairs, cheapest first, by Lawler's method: after each answer, the remaining matchings
 * are partitioned by the first of that answer's pairs that they leave out.
 */
export function* matchingsByCost(edges: readonly Edge[], pairs: number): Generator<Edge[]> {
  const queue: { kept: Edge[]; free: readonly Edge[]; rest: Edge[]; cost: number }[] = [];
  const solve = (kept: Edge[], free: readonly Edge[]): void => {
    const rest = cheapestMatching(free);
    if (kept.length + rest.length === pairs)
      queue.push({ kept, free, rest, cost: costOf(kept) + costOf(rest) });
  };

  solve([], edges);
  for (let best = queue.shift(); best; best = queue.sort((x, y) => x.cost - y.cost).shift()) {
    yield [...best.kept, ...best.rest];
    let { kept, free } = best;
    for (const pair of best.rest) {
      solve(
        kept,
        free.filter((edge) => edge !== pair),
      );
      kept = [...kept, pair];
      free = free.filter(({ a, b }) => a !== pair.a && a !== pair.b && b !== pair.a && b !== pair.b);
    }
  }
}
