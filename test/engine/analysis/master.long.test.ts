import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playSimulated } from '../../../src/engine/simulation/simulation.ts';
import { checkScenario } from '../../../src/rulesets/scenarios.ts';
import { houseRuled as countdown } from '../../rulesets/countdown/generated.ts';
import { houseRuled as grasshoppers } from '../../rulesets/grasshoppers/generated.ts';

test.each(Object.entries({ countdown, grasshoppers }))(
  'it plays %s to the end under house rules, with no illegal move',
  (_name, generated) => {
    for (const document of fc.sample(generated, { seed: 1, numRuns: 1 })) {
      const { ruleset, scenario } = checkScenario(document).value;
      expect(playSimulated(ruleset, { scenario, bots: ['master'], seed: '' }, 0).commands).toBeGreaterThan(1);
    }
  },
);
