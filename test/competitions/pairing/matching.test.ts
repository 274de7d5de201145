import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costOf, matchingsByCost, type Edge } from '../../../src/competitions/pairing/matching.ts';

function everyMatching(edges: Edge[], places: number[]): Edge[][] {
  if (places.length === 0) return [[]];
  return edges
    .filter(({ a, b }) => a === places[0] && places.includes(b))
    .flatMap((edge) => {
      const rest = places.filter((place) => place !== edge.a && place !== edge.b);
      return everyMatching(edges, rest).map((matching) => [edge, ...matching]);
    });
}

test('matchings come cheapest first, and are those that brute force finds', () => {
  const places = [...Array(8).keys()];
  const pairs = places.flatMap((a) => places.slice(a + 1).map((b) => ({ a, b })));
  const costs = fc.array(fc.option(fc.nat(30), { freq: 3 }), {
    minLength: pairs.length,
    maxLength: pairs.length,
  });
  const property = fc.property(costs, (each) => {
    const edges = each.flatMap((cost, index) => (cost === null ? [] : [{ ...pairs[index], cost }]));
    const expected = everyMatching(edges, places).map(costOf);
    expect([...matchingsByCost(edges, 4)].map(costOf)).toEqual(expected.sort((x, y) => x - y));
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});
