import { expect, test } from 'vitest';
import { afterPeriod, afterResult, UNRATED } from '../../src/ratings/ratings.ts';
import { leagueFile, noLeagueData } from '../support/league-data.ts';

test.skipIf(noLeagueData)("a rating period matches the Glicko-2 paper's example", () => {
  const { player, games, expected, tolerance } = JSON.parse(leagueFile('glicko2-example.json').toString());
  const rated = afterPeriod(player, games);
  for (const field of ['rating', 'deviation', 'volatility'] as const)
    expect(Math.abs(rated[field] - expected[field])).toBeLessThanOrEqual(tolerance[field]);
});

test('both players are rated against what the other had before the result', () => {
  const [winner, loser] = afterResult(UNRATED, UNRATED, 1);
  expect(winner.rating).toBeCloseTo(1662.31, 2);
  expect(loser.rating).toBeCloseTo(1337.69, 2);
  expect(loser.deviation).toBeCloseTo(290.32, 2);
});
