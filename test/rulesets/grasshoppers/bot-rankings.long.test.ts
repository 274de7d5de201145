import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarioFile } from '../../support/cases.ts';
import { scenarios } from './generated.ts';
import { BUILT_IN, played } from './given.ts';

/** The lower end of the 95% interval for how many more points the tactician scores than greedy. */
function leastLeadOver(list) {
  const points = (scenario, bot, seed) => played(scenario, bot, seed).at(-1).game.result.scores[0].points;
  const leads = list.map(
    (scenario, seed) => points(scenario, 'tactician', seed) - points(scenario, 'greedy', seed),
  );
  const mean = leads.reduce((a, b) => a + b) / leads.length;
  const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (leads.length - 1);
  return mean - 1.96 * Math.sqrt(variance / leads.length);
}

test.each(BUILT_IN)('the tactician outscores greedy at %s', (id) => {
  expect(leastLeadOver(Array(40).fill(scenarioFile(id)))).toBeGreaterThan(0);
});

test('the tactician outscores greedy at generated scenarios', () => {
  expect(leastLeadOver(fc.sample(scenarios, { seed: 4, numRuns: 40, unbiased: true }))).toBeGreaterThan(0);
});
