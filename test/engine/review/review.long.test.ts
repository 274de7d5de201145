import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorOf, meanOf } from '../../../src/engine/analysis/sampling.ts';
import { reviewGame } from '../../../src/engine/review/review.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { golden } from '../../golden/records.ts';
import { houseRuled } from '../../rulesets/countdown/generated.ts';
import { BUILT_IN } from '../../rulesets/grasshoppers/given.ts';
import { scenarioFile } from '../../support/cases.ts';
import { botLog, expectSound } from './logs.ts';

function soundReviewOf(events) {
  const review = reviewGame(events, findRuleset);
  expectSound(review, events);
  return review;
}

test.each([
  'countdown-1/fork-after-restore',
  'countdown-1/with-keys-reported',
  'grasshoppers-1/house-rules',
  'grasshoppers-1/take-backs',
])('the review of %s is sound', (name) => {
  expect(soundReviewOf(golden(name).events).commands).not.toEqual([]);
});

describe.each([
  ['Countdown', fc.sample(houseRuled, { seed: 3, numRuns: 8 })],
  ['Grasshoppers', [...BUILT_IN, ...BUILT_IN].slice(0, 5).map(scenarioFile)],
])('in %s', (_name, scenarios) => {
  const BOTS = ['random', 'greedy', 'tactician'];
  const reviewed = new Map();

  /** The commands of one bot's games against itself. */
  function commandsOf(bot) {
    if (!reviewed.has(bot))
      reviewed.set(
        bot,
        scenarios.flatMap((scenario, seed) => soundReviewOf(botLog(scenario, [bot], seed)).commands),
      );
    return reviewed.get(bot);
  }

  test('luck averages nothing', () => {
    const luck = BOTS.flatMap(commandsOf).map(({ chosen, after }) => after - chosen);
    expect(errorOf(luck)).toBeLessThan(0.003);
    expect(Math.abs(meanOf(luck))).toBeLessThan(3 * errorOf(luck));
  });

  test('weaker bots give more away', () => {
    const [random, greedy, tactician] = BOTS.map(commandsOf).map((commands) => ({
      cost: meanOf(commands.map(({ cost }) => cost)),
      marks: meanOf(commands.map(({ mark }) => Number(mark !== null))),
    }));
    for (const measure of ['cost', 'marks']) {
      expect(random[measure]).toBeGreaterThan(greedy[measure]);
      expect(greedy[measure]).toBeGreaterThan(tactician[measure]);
    }
  });
});
