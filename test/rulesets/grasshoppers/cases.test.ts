import { test } from 'vitest';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import { casesIn, playCase } from '../../support/cases.ts';

test.each(['grasshoppers.jsonl', 'grasshoppers-house-rules.jsonl'].flatMap(casesIn))(
  'known game %# plays as a separate implementation says',
  (known) => {
    playCase(grasshoppers, known);
  },
);
