import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_DECK } from '../../../../src/engine/chance/cards.ts';
import { quickChance, quickRandom } from '../../../../src/engine/chance/chance.ts';
import { decide } from '../../../../src/engine/game/decide.ts';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import { oddsOfVolley } from '../../../../src/rulesets/grasshoppers/options/odds.ts';
import { isHit, matchSaves } from '../../../../src/rulesets/grasshoppers/rules/saves.ts';
import { rulesOf } from '../../../../src/rulesets/grasshoppers/scenario/house-rules.ts';
import { NOON } from '../../../support/cases.ts';
import { cards, fire, move, patrol } from '../given.ts';

function* handsOf(deck, size) {
  if (size === 0) return yield [];
  for (const [index, card] of deck.entries())
    for (const rest of handsOf(deck.slice(index + 1), size - 1)) yield [card, ...rest];
}

function fullCount(rules, deck, { attack, fireCards, hitOn, defenceCards }, men) {
  const counts = Array(men + 1).fill(0);
  let [deals, misfires] = [0, 0];
  for (const fired of handsOf(deck, fireCards)) {
    const misfired = attack !== 'mortar' && fired.includes('XB');
    const hits = misfired ? [] : fired.filter((card) => isHit(card, hitOn));
    for (const defence of handsOf(
      deck.filter((card) => !fired.includes(card)),
      defenceCards,
    )) {
      counts[Math.min(men, hits.length - matchSaves(rules, hits, defence).length)]++;
      misfires += Number(misfired);
      deals++;
    }
  }
  return { casualties: counts.map((count) => count / deals), misfire: misfires / deals };
}

const closeTo = ({ casualties, misfire }) => ({
  ruleset: 'grasshoppers',
  casualties: casualties.map((chance) => expect.closeTo(chance, 10)),
  misfire: expect.closeTo(misfire, 10),
  exact: true,
});

const volleys = (most) =>
  fc.record({
    attack: fc.constantFrom('fire', 'mortar'),
    fireCards: fc.integer({ min: 1, max: most.fire }),
    hitOn: fc.integer({ min: 2, max: 10 }),
    defenceCards: fc.nat(most.defence),
  });

test('the odds equal a full count of small decks, however hits are saved, and whatever was asked of the deck before', () => {
  const crowded = cards('5H 5D 5S 5C 9H 9S 9C 10D JH JD JS JC KH KS AH AS 2D XR XB');
  const decks = fc.oneof(
    ...[crowded, [...FULL_DECK]].map((from) => fc.subarray(from, { minLength: 9, maxLength: 11 })),
  );
  const asked = fc.array(volleys({ fire: 5, defence: 4 }), { minLength: 3, maxLength: 3 });
  const ways = [
    {},
    { higherSavesFaces: true },
    { acesSaved: true },
    { higherSavesFaces: true, acesSaved: true },
  ].map((houseRules) => rulesOf({ houseRules }));
  fc.assert(
    fc.property(decks, asked, fc.integer({ min: 1, max: 5 }), (deck, deals, men) => {
      for (const deal of deals)
        for (const rules of [ways[0], ways[1 + (deal.hitOn % 3)]])
          expect(oddsOfVolley(rules, deck, deal, men)).toEqual(closeTo(fullCount(rules, deck, deal, men)));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('the odds sum to 1 for any volley within the limits', () => {
  fc.assert(
    fc.property(fc.subarray([...FULL_DECK]), volleys({ fire: 26, defence: 28 }), (deck, deal) => {
      expect(oddsOfVolley(rulesOf({}), deck, deal, 50).casualties.reduce((a, b) => a + b)).toBeCloseTo(1, 10);
    }),
    { seed: 6, numRuns: 100 },
  );
});

const shoot = fire('alpha', 'vc', 'KH');
const range = (alpha, vc, combat) =>
  patrol({
    squad: { alpha: { square: 'D1', ...alpha } },
    enemy: { vc: { square: 'D3', range: 1, ...vc } },
    hand: 'KH',
    combat,
  });

test.each([
  ['a full deck', range({ fireRate: 5 }, { defence: 3 })],
  ['a deck that must be shuffled', range({ fireRate: 3 }, { defence: 2 }, 'AH AD KH KD QH QD')],
  [
    'a shuffled deck with no jokers, where higher cards save faces and aces',
    patrol({
      squad: { alpha: { square: 'D1', fireRate: 4 } },
      enemy: { vc: { square: 'D3', range: 1 } },
      hand: 'KH',
      combat: 'AH',
      houseRules: { jokers: 0, higherSavesFaces: true, acesSaved: true, cover: { open: 5 } },
    }),
  ],
  ['a heavy volley', range({ fireRate: 16, hitOn: 2 }, { men: 12, defence: 14 })],
])('the odds agree with 12,000 volleys played from %s', (name, game) => {
  const odds = grasshoppers.odds(game, 'squad', shoot);
  const chance = quickChance(quickRandom(name));
  const seen = odds.casualties.map(() => 0);
  let misfires = 0;
  for (let volley = 0; volley < 12_000; volley++) {
    const after = decide(game, { side: 'squad', command: shoot }, chance, NOON);
    seen[after.game.state.enemyKilled]++;
    misfires += Number(after.facts.some(({ type }) => type === 'volley-misfired'));
  }
  const errorsFrom = (p, count) => Math.abs(count - 12_000 * p) / Math.sqrt(12_000 * p * (1 - p) + 1);
  odds.casualties.forEach((p, men) => expect(errorsFrom(p, seen[men])).toBeLessThan(4));
  expect(errorsFrom(odds.misfire, misfires)).toBeLessThan(4);
});

test('a deck of nothing but aces and kings promises a certain kill', () => {
  const game = range({ fireRate: 1 }, { men: 3 }, 'AH AD KH KD');
  expect(grasshoppers.odds(game, 'squad', shoot)).toEqual({
    ruleset: 'grasshoppers',
    casualties: [0, 0, 0, 1],
    misfire: 0,
    exact: true,
  });
});

test('only fire has odds', () => {
  expect(grasshoppers.odds(patrol(), 'squad', move('alpha', 'D2'))).toBeNull();
});
