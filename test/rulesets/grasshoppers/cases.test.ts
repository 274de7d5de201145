import { test } from 'vitest';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import { casesIn, playCase } from '../../support/cases.ts';

test.each(casesIn('grasshoppers.jsonl'))('known game %# plays as a separate implementation says', (known) => {
  playCase(grasshoppers, known);
});
