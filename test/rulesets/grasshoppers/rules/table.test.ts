import { expect, test } from 'vitest';
import { sees } from '../../../../src/rulesets/grasshoppers/rules/sight.ts';
import { placeNamedBy, SQUARES } from '../../../../src/rulesets/grasshoppers/scenario/grid.ts';
import { groundOf } from '../../../../src/rulesets/grasshoppers/scenario/terrain.ts';
import { endTurn, event, fire, flips, flipsThenHand, given, move, patrol } from '../given.ts';

test("G1: distance is counted in king's moves", () => {
  given(patrol({ squad: { alpha: 'A1' }, enemy: { near: 'D4', far: 'A5' } }))
    .refuses(fire('alpha', 'far'), 'out-of-range', 'G9')
    .when(fire('alpha', 'near'), flips('2C 3C'))
    .then(event('volley-begun', { target: 'near' }));
});

test('G1: a square holds one unit', () => {
  given(patrol({ enemy: { vc: 'D2' } })).refuses(move('alpha', 'D2'), 'square-taken', 'G9');
});

test('G1: a square may be typed in lower case', () => {
  given(patrol()).when(move('alpha', 'e2')).leaves('alpha', { square: 'E2' });
});

test.each([
  ['open', 0, false, false],
  ['grass', 1, false, false],
  ['paddy', 0, true, false],
  ['jungle', 1, true, true],
  ['village', 2, false, true],
  ['bunker', 3, false, false],
])('G2: %s gives cover %i, and is slow: %s, and blocks sight: %s', (kind, cover, slow, blocks) => {
  const start = given(patrol({ squad: { alpha: 'A1' }, terrain: { [kind]: 'B2' }, hand: '2S' }));
  start.when(move('alpha', 'B2')).leaves('alpha', { defenceCards: 1 + cover });
  if (slow) start.refuses(move('alpha', 'C3', '2S'), 'no-route', 'G9');
  else start.when(move('alpha', 'C3', '2S')).then(event('unit-moved', { via: ['B2'] }));
  expect(sees(start.game.state.ground, 'A1', 'C3')).toBe(!blocks);
});

test('G2: a river cannot be entered or crossed, but can be fired over', () => {
  given(patrol({ terrain: { river: 'C2 D2 E2' }, enemy: { vc: 'D4' }, hand: '2S' }))
    .refuses(move('alpha', 'D2'), 'impassable', 'G2')
    .refuses(move('alpha', 'D3', '2S'), 'no-route', 'G9')
    .when(fire('alpha', 'vc'), flips('2C 3C'));
});

test('G3: a square between blocks sight', () => {
  given(patrol({ terrain: { jungle: 'D2' }, enemy: { vc: 'E3' } })).refuses(
    fire('alpha', 'vc'),
    'no-line-of-sight',
    'G3',
  );
});

test("G3: corners, units and the two ends' own squares do not block", () => {
  given(patrol({ terrain: { jungle: 'D1 D2 E1 F3' }, enemy: { screen: 'E2', vc: 'F3' } }))
    .when(fire('alpha', 'vc'), flips('2C 3C'))
    .then(event('volley-begun', { target: 'vc' }));
});

test('G3: every line of sight agrees with walking along the line', () => {
  const wrong = SQUARES.flatMap((from, a) =>
    SQUARES.flatMap((to, b) => {
      // Every edge is crossed at a multiple of 1/840 of the way, so these points lie between the crossings.
      const walked = new Set(
        Array.from({ length: 840 }, (_, step) => {
          const along = (start, end) => Math.round(start + ((end - start) * (step + 0.5)) / 840);
          return along(a % 8, b % 8) + 8 * along(a >> 3, b >> 3);
        }),
      );
      const between = SQUARES.filter((_, index) => walked.has(index) && index !== a && index !== b);
      const jungle = (squares) => groundOf([{ kind: 'jungle', squares }]);
      const agrees =
        sees(jungle(SQUARES.filter((square) => !between.includes(square))), from, to) &&
        between.every((square) => !sees(jungle([square]), from, to));
      return agrees ? [] : `${from} to ${to}`;
    }),
  );
  expect(wrong).toEqual([]);
});

test('G4: a unit with no men left is removed', () => {
  given(patrol({ enemy: { vc: { square: 'D3', men: 1 } } }))
    .when(fire('alpha', 'vc'), flips('9H 2C 2D'))
    .then(event('unit-removed', { unit: 'vc', square: 'D3' }))
    .shows({ units: [{ id: 'alpha' }] });
});

test('G5: the combat deck is shuffled before a volley that it could not finish, defence cards included', () => {
  given(patrol({ enemy: { vc: 'D3' }, combat: '2C 3C' }))
    .when(fire('alpha', 'vc'), flips('KS QS'))
    .then(event('deck-shuffled', { deck: 'combat' }), event('volley-begun'))
    .shows({ combatDeck: { remaining: 52 } });
});

test('G5: a deck with just enough cards is dealt to its end, and shuffled for the next flip', () => {
  given(patrol({ enemy: { vc: { square: 'D3', men: 1 } }, combat: 'AH 2C 3C' }))
    .when(fire('alpha', 'vc'), flips('AH 2C 3C'))
    .never('deck-shuffled')
    .shows({ combatDeck: { remaining: 0 } })
    .when(endTurn, flipsThenHand('AH'))
    .then(event('deck-shuffled'));
});

test.each([
  ['AC', { lane: 'clubs', row: 1 }],
  ['2D', { lane: 'diamonds', row: 2 }],
  ['8H', { lane: 'hearts', row: 8 }],
  ['9S', { lane: 'spades', row: 1 }],
  ['JC', { lane: 'clubs', row: 3 }],
  ['KD', { lane: 'diamonds', row: 5 }],
  ['XR', undefined],
])('G6: %s is the grid reference %j', (card, place) => {
  expect(placeNamedBy(card)).toEqual(place);
});
