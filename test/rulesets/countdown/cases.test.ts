import { describe, test } from 'vitest';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { casesIn, playCase } from '../../support/cases.ts';

describe.each([
  'countdown.jsonl',
  'countdown-edges.jsonl',
  'countdown-revised.jsonl',
  'countdown-house-rules.jsonl',
])('%s', (file) => {
  casesIn(file).forEach((game, index) => {
    test(`game ${index + 1}, "${game.scenario.name}", has the known answers`, () =>
      playCase(countdown, game));
  });
});
