import { expect, test } from 'vitest';
import { chain, firstFlaw, NO_EVENTS } from '../../../src/engine/record/chain.ts';
import { NOON } from '../../support/cases.ts';

const salt = () => 'ab'.repeat(16);
const facts = [
  { type: 'one', data: {} },
  { type: 'two', data: { n: 2 }, secret: { until: '7' } },
];

test('time does not go backwards when the clock does', () => {
  const [first] = chain('game', NO_EVENTS, facts, NOON, salt);
  expect(chain('game', first, facts, '2020-01-01T00:00:00.000Z', salt)[0].at).toBe(NOON);
});

test('a chain holds with its secrets hidden, and breaks at a changed one', () => {
  const [first, second] = chain('game', NO_EVENTS, facts, NOON, salt);
  expect(firstFlaw('game', NO_EVENTS, [first, { ...second, secret: null }])).toBeUndefined();
  expect(
    firstFlaw('game', NO_EVENTS, [first, { ...second, secret: { ...second.secret, until: '8' } }]).seq,
  ).toBe(2);
});

test("one game's events are no chain in another", () => {
  expect(firstFlaw('other', NO_EVENTS, chain('game', NO_EVENTS, facts, NOON, salt)).seq).toBe(1);
});
