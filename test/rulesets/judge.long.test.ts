import { expect, test } from 'vitest';
import { brierRatio, forecastsIn } from '../../scripts/judge/accuracy.ts';
import { generated, selfPlay } from '../../scripts/judge/self-play.ts';

test.each(['countdown', 'grasshoppers'])('the judge of %s foresees games that it was not fitted to', (id) => {
  const seeds = Array.from({ length: 80 }, (_, index) => `test:${index}`);
  const forecasts = seeds.flatMap((seed) => forecastsIn(selfPlay(generated(id, seed), seed)));
  expect(brierRatio(forecasts)).toBeLessThan(0.65);
});
