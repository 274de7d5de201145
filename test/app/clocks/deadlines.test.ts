import { expect, test } from 'vitest';
import { extendedDeadline } from '../../../src/app/clocks/deadlines.ts';

const at = (seconds: number) => new Date(seconds * 1000);

test.each([
  ['before the move began', [[0, 90]], 110],
  ['across its start', [[90, 103]], 113],
  ['across its deadline', [[108, 140]], 142],
  ['after its deadline', [[111, 140]], 110],
  [
    'in time that another gave back',
    [
      [101, 131],
      [135, 137],
    ],
    142,
  ],
  [
    'recorded twice over',
    [
      [101, 106],
      [102, 104],
      [105, 108],
    ],
    117,
  ],
])('a clock from 100 to 110, with an outage %s', (_when, outages, deadline) => {
  const game = { clock: { secondsPerMove: 10 }, deadline: at(110).toISOString() };
  const lost = outages.map(([start, end]) => ({ startedAt: at(start), endedAt: at(end) }));
  expect(extendedDeadline(game, lost)).toBe(at(deadline).toISOString());
});
