import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_DECK, isBlack, isRed, valueOf } from '../../../../src/engine/chance/cards.ts';
import { matchSaves } from '../../../../src/rulesets/grasshoppers/rules/saves.ts';
import { rulesOf } from '../../../../src/rulesets/grasshoppers/scenario/house-rules.ts';
import { event, fire, flips, given, patrol } from '../given.ts';

const duel = (alpha = {}, vc = {}, more = {}) =>
  patrol({ squad: { alpha: { square: 'D1', ...alpha } }, enemy: { vc: { square: 'D3', ...vc } }, ...more });
const shoot = fire('alpha', 'vc');

test.each([
  [{ fireRate: 5 }, 5],
  [{ fireRate: 5, lost: 2 }, 3],
  [{ fireRate: 2, lost: 3 }, 1],
  [{ fireRate: 6, lost: 1, lowAmmo: true }, 3],
])('G13: a unit with %j fires %i cards', (alpha, count) => {
  given(duel(alpha))
    .when(shoot, FULL_DECK.slice(0, count))
    .then(event('volley-begun', { fireCards: count }));
});

test('G13: a boost is added after the halving', () => {
  given(duel({ fireRate: 4, lowAmmo: true }, {}, { hand: 'AH' }))
    .when(fire('alpha', 'vc', 'AH'), flips('2C 3C 4C 5C'))
    .then(event('volley-begun', { fireCards: 4 }));
});

test('G14: a red card hits if it is at least hitOn, and black cards miss', () => {
  given(duel({ fireRate: 4 }))
    .when(shoot, flips('4H 5D AS KH 2D'))
    .then(event('hits-scored', { hits: ['5D', 'KH'] }), event('casualties-taken', { unit: 'vc', men: 2 }));
});

test('G15: a hit is met by defence, plus cover, plus one if dug in, all dealt', () => {
  given(duel({}, { dugIn: true }, { terrain: { village: 'D3' } }))
    .when(shoot, flips('5H 2C 9S 2D 3D 4D'))
    .then(event('volley-begun', { defenceCards: 4 }));
});

test('G15: with no hit, no defence cards are dealt', () => {
  given(duel())
    .when(shoot, flips('4H AS'))
    .never('hits-saved')
    .shows({ combatDeck: { remaining: 52 } });
});

test.each([
  ['9H', '9S', 4],
  ['9H', 'AC', 4],
  ['9H', '8S', 3],
  ['9H', 'KD', 3],
  ['QH', 'QC', 4],
  ['QH', 'KS', 3],
  ['JD', 'AS', 3],
  ['AH', 'AS', 3],
])('G16: a hit by %s, met by %s, leaves %i men of four', (hit, defence, men) => {
  given(duel({ fireRate: 1 }))
    .when(shoot, [hit, defence])
    .leaves('vc', { men });
});

test('G16: each black card saves one hit, and they are matched to save the most', () => {
  given(duel({ fireRate: 3 }, { defence: 2 }))
    .when(shoot, flips('5H 6H KH KS 5S'))
    .then(
      event('hits-saved', {
        saves: [
          { hit: 'KH', savedBy: 'KS' },
          { hit: '5H', savedBy: '5S' },
        ],
        unsaved: ['6H'],
      }),
    );
});

test('G16: no other matching saves more', () => {
  const saves = (black, hit) =>
    valueOf(hit) <= 10 ? valueOf(black) >= valueOf(hit) : hit[0] !== 'A' && black[0] === hit[0];
  const most = ([hit, ...hits], blacks) =>
    hit === undefined
      ? 0
      : Math.max(
          most(hits, blacks),
          ...blacks.map((black, index) =>
            saves(black, hit) ? 1 + most(hits, blacks.toSpliced(index, 1)) : 0,
          ),
        );
  const some = (colour) => fc.shuffledSubarray(FULL_DECK.filter(colour), { maxLength: 6 });
  fc.assert(
    fc.property(some(isRed), some(isBlack), (hits, blacks) => {
      expect(matchSaves(rulesOf({}), hits, blacks)).toHaveLength(most(hits, blacks));
    }),
    { seed: 16, numRuns: 500 },
  );
});

test('G16: hits beyond the last man are wasted', () => {
  given(duel({}, { men: 1, defence: 0 }))
    .when(shoot, flips('AH AD'))
    .then(event('casualties-taken', { men: 1 }))
    .shows({ score: 1 });
});

test('G17: the black joker loses the whole volley, and no defence cards are dealt', () => {
  given(duel({ fireRate: 3 }))
    .when(shoot, flips('AH XB AD'))
    .then(event('volley-misfired', { unit: 'alpha' }))
    .leaves('vc', { men: 4 });
});

test('G17: the red joker leaves the unit low on ammunition from its next volley on', () => {
  given(duel())
    .when(shoot, flips('XR AH 2C'))
    .leaves('vc', { men: 3 })
    .leaves('alpha', { lowAmmo: true, fireCards: 1 });
});

test('G17: both jokers can apply at once', () => {
  given(duel()).when(shoot, flips('XB XR')).then(event('unit-ran-low'), event('volley-misfired'));
});

test('G18: jokers in defence give one volley back, after casualties', () => {
  given(duel({}, { fireRate: 3, defence: 2 }))
    .when(shoot, flips('AH 2C XR XB  AD 3C 4C'))
    .then(
      event('volley-begun', { attack: 'fire' }),
      event('volley-begun', { attack: 'return-fire', firer: 'vc', target: 'alpha', fireCards: 2 }),
    )
    .leaves('alpha', { men: 3 });
});

test('G18: return fire is never returned', () => {
  given(duel({}, { fireRate: 1 }))
    .when(shoot, flips('AH 2C XR  AD XB'))
    .then(event('volley-begun'), event('volley-begun'));
});

test.each([
  ['is out of range', { range: 1 }],
  ['is wiped out', { men: 1 }],
])('G18: a target that %s returns no fire', (_, vc) => {
  given(duel({}, vc))
    .when(shoot, flips('AH 2C XR'))
    .then(event('volley-begun', { attack: 'fire' }));
});
