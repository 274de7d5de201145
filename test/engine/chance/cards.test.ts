import { expect, test } from 'vitest';
import { cardSchema, FULL_DECK, isBlack, isRed, rankSchema } from '../../../src/engine/chance/cards.ts';

test.for([
  ['t♦', '10D'],
  ['10d', '10D'],
  ['qh', 'QH'],
  ['A♠\uFE0F', 'AS'],
  ['2♧', '2C'],
  ['xr', 'XR'],
])('the card typed as %s is %s', ([typed, card]) => {
  expect(cardSchema.parse(typed)).toBe(card);
});

test.for(['', '1H', '11S', 'H', 'X', 'XS', ' QH', 'QHH', 'constructor'])('"%s" is not a card', (typed) => {
  expect(cardSchema.safeParse(typed).error.issues[0].message).toContain('must be a card');
});

test('a phase is a rank, in either case', () => {
  expect(['t', 'a', '2'].map((typed) => rankSchema.parse(typed))).toEqual(['10', 'A', '2']);
  expect(rankSchema.safeParse('1').success).toBe(false);
});

test('a deck has 26 red cards, 26 black ones, and two jokers that are neither', () => {
  expect([FULL_DECK.filter(isRed).length, FULL_DECK.filter(isBlack).length, new Set(FULL_DECK).size]).toEqual(
    [26, 26, 54],
  );
});
