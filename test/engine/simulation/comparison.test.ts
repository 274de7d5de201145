import { describe, expect, test } from 'vitest';
import { compare } from '../../../src/engine/simulation/comparison.ts';
import { fairnessOf, parFor } from '../../../src/engine/simulation/fairness.ts';
import { changeOf } from '../../../src/engine/simulation/statistics.ts';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { crossroads } from '../../golden/scenarios.ts';

const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** The exact chance that the interval holds the true change, when each pair gains or loses with these chances. */
function coverage(pairs, gain, loss) {
  let covered = 0;
  for (let gained = 0; gained <= pairs; gained++)
    for (let lost = 0; gained + lost <= pairs; lost++) {
      const same = pairs - gained - lost;
      const ways = factorial(pairs) / factorial(gained) / factorial(lost) / factorial(same);
      const { low, high } = changeOf(gained, lost, pairs);
      if (low <= gain - loss && gain - loss <= high)
        covered += ways * gain ** gained * loss ** lost * (1 - gain - loss) ** same;
    }
  return covered;
}

describe('the interval of a paired change', () => {
  test.each([1, 3, 10, 30, 100])('holds the truth about 19 times in 20, with %i pairs', (pairs) => {
    for (const [gain, loss] of [
      [0.25, 0.25],
      [0.02, 0.02],
      [0.05, 0],
      [0.4, 0.1],
      [0.1, 0.7],
    ])
      expect(coverage(pairs, gain, loss), `${gain} and ${loss}`).toBeGreaterThan(0.92);
  });

  test('is narrower when fewer pairs differ, and never has no width', () => {
    expect(changeOf(0, 0, 100)).toEqual({ change: 0, low: -0.0272, high: 0.0272 });
    expect(changeOf(25, 25, 100)).toEqual({ change: 0, low: -0.1386, high: 0.1386 });
    expect(changeOf(1, 0, 1)).toEqual({ change: 1, low: -0.7335, high: 1 });
  });
});

describe('a comparison', () => {
  const scenario = crossroads('original');
  const longer = { ...scenario, turns: scenario.turns + 1 };
  const [first, second] = scenario.sides;
  const WINNERS = { 1: first.id, 2: second.id, '=': null };
  const version = (of, winners) => ({
    scenario: of,
    played: [...winners].map((mark) => ({ result: { winner: WINNERS[mark] } })),
  });

  test('counts each side apart, since a win can become a draw', () => {
    const { difference, conclusion } = compare(
      countdown,
      version(longer, '1=2'.repeat(20)),
      version(scenario, '112'.repeat(20)),
    );
    expect(difference.map(({ side, wins }) => [side, wins])).toEqual([
      [first.id, -0.3333],
      [second.id, 0],
    ]);
    expect(conclusion).toBe(
      `With the change, the ${first.name} side wins 33 fewer games in 100 (between 20 and 45).`,
    );
  });

  test('draws no conclusion from a few games, and uses only the seeds that both have played', () => {
    expect(compare(countdown, version(longer, '11111'), version(scenario, '22')).conclusion).toMatch(
      /^The change is too small to tell yet: after 2 games of each version/,
    );
  });

  test('is sure of no change only if the scenarios are the same', () => {
    const renamed = { ...scenario, name: 'Another name' };
    const changeTo = (other) =>
      compare(countdown, version(other, '12'), version(scenario, '12')).difference[0];
    expect(changeTo(renamed)).toEqual({ side: first.id, wins: 0, low: 0, high: 0 });
    expect(changeTo(longer)).toMatchObject({ wins: 0, low: -0.693, high: 0.693 });
  });
});

test.each([
  [0, 0, 'Every game was drawn'],
  [5, 5, 'Neither side is clearly ahead'],
  [195, 205, 'It is fair'],
  [460, 540, 'the Red side has a slight edge'],
  [70, 30, 'It favours the Blue side'],
])('wins of %i and %i are summed up as "%s"', (blue, red, words) => {
  const sides = [
    { name: 'Blue', wins: { count: blue } },
    { name: 'Red', wins: { count: red } },
  ];
  expect(fairnessOf({ sides })).toContain(words);
});

test('a par counts a squad that was wiped out as beaten, whatever it scored', () => {
  const played = [[50, 'wiped-out'], [30], [20], [20], [5]].map(([points, reason = 'points']) => ({
    result: { reason, scores: [{ points }] },
  }));
  expect([0.2, 0.4, 0.8, 0.9].map((share) => parFor(played, share))).toEqual([
    { par: 30, wins: 0.2 },
    { par: 20, wins: 0.6 },
    { par: 5, wins: 0.8 },
    undefined,
  ]);
});
