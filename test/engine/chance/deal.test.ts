import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FULL_DECK } from '../../../src/engine/chance/cards.ts';
import { dealKey, draw, fairDeal, pick } from '../../../src/engine/chance/chance.ts';
import { hashOf, sealOf } from '../../../src/engine/record/chain.ts';
import { sha256 } from '../../../src/engine/record/digest.ts';

const vectors = JSON.parse(readFileSync(new URL('../../cases/deal-vectors.json', import.meta.url), 'utf8'));

/** The first `count` cards of a deck, as `chance` deals them to a game. */
function dealt(chance, game, count) {
  let remaining = FULL_DECK;
  return Array.from({ length: count }, (_, n) => {
    const card = chance.card({ ...game, draws: { main: n } }, 'main', remaining, 'test');
    remaining = remaining.filter((other) => other !== card);
    return card;
  });
}

describe('the worked values', () => {
  const { seed, commitment, gameId, entropy, key, main, dice, chain } = vectors;
  const game = { id: gameId, entropy };

  test('give the commitment, the key and each fraction', () => {
    expect([sha256(seed), dealKey(seed, gameId, entropy)]).toEqual([commitment, key]);
    for (const [source, draws] of Object.entries({ main, dice }))
      expect(draws.map(({ n }) => draw(key, source, n))).toEqual(draws.map(({ x }) => x));
  });

  test('give the cards and the dice', () => {
    expect(dealt(fairDeal(seed), game, main.length)).toEqual(main.map(({ card }) => card));
    const faces = dice.map(({ n, sides }) =>
      fairDeal(seed).die({ ...game, draws: { dice: n } }, sides, 'test'),
    );
    expect(faces).toEqual(dice.map(({ face }) => face));
  });

  test('give the seal and the hash', () => {
    expect(sealOf(chain.secret)).toBe(chain.hashed.sealed);
    expect(hashOf(gameId, chain.hashed, chain.hashed.previous)).toBe(chain.hash);
  });
});

describe('over 1,080 whole decks', () => {
  const DECKS = 1080;
  const SIZE = FULL_DECK.length;

  /**
   * How many standard deviations the table of cards by positions lies from uniform. Over random permutations,
   * Pearson's statistic times 53/54 is chi-squared with 53² degrees of freedom.
   */
  function deviation(chanceFor) {
    const counts = new Array(SIZE * SIZE).fill(0);
    for (let deck = 0; deck < DECKS; deck++) {
      const cards = dealt(chanceFor(sha256(`seed ${deck}`)), { id: 'game', entropy: [] }, SIZE);
      cards.forEach((card, position) => counts[position * SIZE + FULL_DECK.indexOf(card)]++);
    }
    const expected = DECKS / SIZE;
    const pearson = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    const freedom = (SIZE - 1) ** 2;
    return ((pearson * (SIZE - 1)) / SIZE - freedom) / Math.sqrt(2 * freedom);
  }

  const biased = (choose) => (seed) => ({
    card: (game, deck, remaining) => choose(remaining, draw(seed, deck, game.draws[deck])),
  });

  test('every card is as likely as any other in every position', () => {
    expect(Math.abs(deviation(fairDeal))).toBeLessThan(3);
  });

  test.each([
    ['rounds where it should take the floor', (cards, x) => cards[Math.round(x * (cards.length - 1))]],
    ['leans towards the spades', (cards, x) => pick(cards, x ** 0.85)],
  ])('the same test fails a deal that %s', (_how, choose) => {
    expect(deviation(biased(choose))).toBeGreaterThan(3);
  });
});
