import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorOf, meanOf, sumOf } from '../../../src/engine/analysis/sampling.ts';
import { reviewGame } from '../../../src/engine/review/review.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { golden } from '../../golden/records.ts';
import { houseRuled as countdown } from '../../rulesets/countdown/generated.ts';
import { houseRuled as grasshoppers } from '../../rulesets/grasshoppers/generated.ts';
import { botLog, expectSound } from './logs.ts';

test.each([
  'countdown-1/fork-after-restore',
  'countdown-1/fork-before-deploy',
  'countdown-1/with-keys-reported',
  'grasshoppers-1/fork',
  'grasshoppers-1/take-backs',
  'grasshoppers-1/timeout',
])('the review of %s is sound', (name) => {
  const { events } = golden(name);
  expectSound(reviewGame(events, findRuleset), events);
});

describe.each(Object.entries({ countdown, grasshoppers }))('generated games of %s', (_name, generated) => {
  const BOTS = ['random', 'greedy', 'tactician'];
  const reviews = new Map();

  /** The commands of one bot's games against itself. */
  function commandsOf(bot) {
    if (!reviews.has(bot))
      reviews.set(
        bot,
        fc.sample(generated, { seed: 3, numRuns: 12 }).flatMap((scenario, seed) => {
          const events = botLog(scenario, [bot], seed);
          const review = reviewGame(events, findRuleset);
          expectSound(review, events);
          return review.commands;
        }),
      );
    return reviews.get(bot);
  }

  test('luck averages nothing', () => {
    const luck = BOTS.flatMap(commandsOf).map(({ chosen, after }) => after - chosen);
    expect(errorOf(luck)).toBeLessThan(0.003);
    expect(Math.abs(meanOf(luck))).toBeLessThan(3 * errorOf(luck));
  });

  test('weaker bots give more away', () => {
    const [random, greedy, tactician] = BOTS.map(commandsOf).map((commands) => ({
      cost: meanOf(commands.map(({ cost }) => cost)),
      marks: sumOf(commands.map(({ mark }) => Number(mark !== null))) / commands.length,
    }));
    for (const measure of ['cost', 'marks']) {
      expect(random[measure]).toBeGreaterThan(greedy[measure]);
      expect(greedy[measure]).toBeGreaterThan(tactician[measure]);
    }
  });
});
