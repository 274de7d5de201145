import { expect, test } from 'vitest';
import { problemTexts } from '../../../src/web/parts/problem-words.ts';

test.each([
  ['/name', 'must not be blank', 'The name cannot be left empty.'],
  ['/margins/1/atLeast', 'repeats 5', 'The least lead of margin 2 is 5, the same as an earlier one.'],
  [
    '/maxEntrants',
    'must be at most 64 in a knockout',
    'The number of places must be at most 64 in a knockout.',
  ],
  ['/points/win', 'must be at most 1000', 'The value of a win must be at most 1000.'],
  [
    '/scenario',
    'is not the id of a scenario; GET /v1/scenarios lists them',
    'The scenario could not be found.',
  ],
  ['/name', 'send either `name`, for a guest, or `player`', 'Check the name.'],
  [
    '/scenario/sides/0/soldiers/2/at/x',
    'must be a number',
    '"x" of "at" of soldier 3 of side 1 must be a number.',
  ],
  [
    '/scenario/sides/1/profile',
    'there is no profile called "a"',
    'Check "profile" of side 2: there is no profile called "a".',
  ],
  ['/rows/4/date', 'Row 4 has no date.', 'Row 4 has no date.'],
])('the fault "%s: %s" is a sentence', (pointer, detail, text) => {
  const errors = [{ pointer, detail }];
  expect(problemTexts({ code: 'invalid-request', detail: `${pointer}: ${detail}`, errors })).toEqual([text]);
});

test.each([
  [
    'results-awaited',
    'The standings still wait for 1 result. Send `force` to cut.',
    'The standings still wait for 1 result.',
  ],
  ['forbidden', 'They can erase it with DELETE /v1/me.', 'That cannot be done here.'],
  ['stale-seq', 'The latest event is number 83.', expect.stringMatching(/^Something else happened first/)],
  ['seat-taken', 'The red seat is taken.', 'The red seat is taken.'],
])('%s says nothing that is meant for a programmer', (code, detail, text) => {
  expect(problemTexts({ code, detail })).toEqual([text]);
});
