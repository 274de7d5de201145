import { expect, test } from 'vitest';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import {
  endTurn,
  event,
  fire,
  flips,
  flipsThenHand,
  flipsThenQuiet,
  given,
  mortar,
  patrol,
} from '../given.ts';

const fires = event('volley-begun', { firer: 'vc', target: 'alpha' });
const advances = event('unit-moved', { unit: 'vc' });
const digsIn = event('unit-dug-in', { unit: 'vc' });
const stays = event('unit-stayed', { unit: 'vc' });

test.each([
  ['a red card fires at a target', { square: 'D4' }, '5D 2C 3C', fires],
  ['a red card advances without one', { square: 'D5' }, '5H', advances],
  ['a spade fires at a target', { square: 'D4' }, '5S 2C 3C', fires],
  ['a spade digs in without one', { square: 'D5' }, '5S', digsIn],
  ['a unit that is dug in already stays so', { square: 'D5', dugIn: true }, '5S', stays],
  ['a club reloads a unit that is low', { square: 'D4', lowAmmo: true }, '5C', event('unit-reloaded')],
  ['a club advances, even with a target', { square: 'D4' }, '5C', advances],
  ['a joker melts the unit away, and scores nothing', { square: 'D4' }, 'XR', event('unit-melted-away')],
  ['a unit that holds digs in instead of advancing', { square: 'D5', holds: true }, '5H', digsIn],
  ['a unit that holds does nothing on a joker', { square: 'D4', holds: true }, 'XB', stays],
  ['a unit with no closer square digs in', { square: 'D2' }, '5C', digsIn],
])('G19: %s', (_, vc, flipped, outcome) => {
  given(patrol({ enemy: { vc } }))
    .when(endTurn, flipsThenQuiet(flipped))
    .then(outcome)
    .shows({ score: 0 });
});

test.each([
  ['the nearest', { alpha: 'D1', bravo: { square: 'D2', defence: 5 } }],
  ['then the one with fewest defence cards', { alpha: { square: 'C2', dugIn: true }, bravo: 'E2' }],
  ['then the first in board order', { alpha: 'B3', bravo: 'F2' }],
])('G19: its target is %s', (_, squad) => {
  given(patrol({ squad, enemy: { vc: 'D4' } }))
    .when(endTurn, flipsThenQuiet('5D 2C 3C'))
    .then(event('volley-begun', { target: 'bravo' }));
});

test.each([
  ['to the first closer square in board order', {}, 'C5'],
  ['to the best cover', { grass: 'D5', bunker: 'E5' }, 'E5'],
  ['round a river', { river: 'A4 B4 C4 D4 E4 F4 G4' }, 'E5'],
  ['nowhere when a river cuts it off', { river: 'A4 B4 C4 D4 E4 F4 G4 H4' }, 'D6'],
])('G19: it advances %s', (_, terrain, square) => {
  given(patrol({ terrain, enemy: { vc: 'D6' } }))
    .when(endTurn, flipsThenQuiet('5C'))
    .leaves('vc', { square });
});

test("G19: the scenario's units act first, and then the contacts", () => {
  given(patrol({ enemy: { zulu: 'H8', able: 'A7' } }))
    .when(endTurn, flips('2S 3S  4S AH  8D 9D 10D JD QD'))
    .when(endTurn, flipsThenQuiet('5S 6S 7S'))
    .then(...['zulu', 'able', 'contact-1'].map((unit) => event('unit-activated', { unit })));
});

test('G19: nobody commands the enemy', () => {
  expect(grasshoppers.check(patrol(), 'enemy', endTurn)).toMatchObject({
    code: 'not-your-turn',
    rule: 'G19',
  });
});

test.each([
  ['5C AS', 'contact'],
  ['5S AS', 'contact'],
  ['5D 8S', 'mortar'],
  ['5H', 'quiet'],
  ['XB', 'quiet'],
])('G20: the event %s is %s', (flipped, incident) => {
  given(patrol()).when(endTurn, flipsThenHand(flipped)).then(event('event-drawn', { incident }));
});

test("G20: the enemy's mortar counts rows from the player's edge, and a joker names no place", () => {
  const start = given(patrol());
  start
    .when(endTurn, flipsThenHand('5D 2S'))
    .then(event('strike-fell', { side: 'enemy', lane: 'spades', row: 2 }));
  start.when(endTurn, flipsThenHand('5D XR')).then(event('strike-failed', { side: 'enemy' }));
});

test.each([
  [
    "counts rows from the enemy's edge, and takes the lower column",
    {},
    '10C 2H',
    { square: 'E7', profile: 'team' },
  ],
  ['takes the first row of the table that reaches its card', {}, 'JC 2H', { profile: 'sniper', men: 1 }],
  ['takes the better cover', { terrain: { grass: 'F7' } }, '2C 2H', { square: 'F7' }],
  ['takes the free square', { squad: { alpha: 'E7' }, terrain: { bunker: 'E7' } }, '2C 2H', { square: 'F7' }],
])('G21: a contact %s', (_, setup, flipped, arrival) => {
  given(patrol(setup))
    .when(endTurn, flipsThenHand(flipped))
    .then(event('contact-arrived', { unit: 'contact-1', ...arrival }));
});

test.each([
  ['2C 2H', 'no-room'],
  ['2C XB', 'joker'],
])('G21: on %s nothing arrives (%s), and no name is used up', (flipped, cause) => {
  given(patrol({ squad: { alpha: 'E7' }, terrain: { river: 'F7' } }))
    .when(endTurn, flips(`${flipped} 8D 9D 10D JD QD`))
    .then(event('contact-failed', { cause }))
    .when(endTurn, flipsThenHand('3C AC'))
    .then(event('contact-arrived', { unit: 'contact-1' }));
});

test('G22: a strike attacks both sides in its lane, in board order, with 6 cards in its row and 3 beside it', () => {
  const enemy = { behind: 'C5', under: 'D4', far: 'C6', aside: 'E4' };
  given(patrol({ squad: { alpha: 'D3' }, enemy, fireMissions: 1, hand: 'AS' }))
    .when(mortar('C4', 'AS'), flips('2S  2C 3C 4C  5C 6C 7C 8C 9C 10C  JC QC KC'))
    .then(
      event('volley-begun', { attack: 'mortar', firer: null, target: 'alpha', fireCards: 3 }),
      event('volley-begun', { target: 'under', fireCards: 6 }),
      event('volley-begun', { target: 'behind', fireCards: 3 }),
    );
});

test('G22: a strike hits on 5, its jokers are misses, and it is never returned', () => {
  given(patrol({ enemy: { vc: 'D4' }, fireMissions: 1, hand: 'AS' }))
    .when(mortar('D4', 'AS'), flips('2S  XB 4H 5H 2C 3C 4C  XR'))
    .then(event('volley-begun'), event('hits-scored', { hits: ['5H'] }))
    .leaves('vc', { men: 3 });
});

const ends = (winner, reason, points) =>
  event('game-finished', { result: { winner, reason, scores: [{ side: 'squad', points }] } });

test.each([
  [4, 'squad'],
  [5, 'enemy'],
])(
  'G23: one kill, one man lost and 5 points held, against a par of %i, is a win for the %s',
  (par, winner) => {
    const objectives = [
      { square: 'D1', points: 5 },
      { square: 'D3', points: 7 },
    ];
    given(
      patrol({ squad: { alpha: { square: 'D1', lost: 1 } }, enemy: { vc: 'D3' }, objectives, par, turn: 11 }),
    )
      .when(fire('alpha', 'vc'), flips('AH 2C'))
      .when(endTurn, flips('5S 3C 2H'))
      .then(ends(winner, 'points', 4));
  },
);

const lastMan = { alpha: { square: 'D1', men: 1, defence: 0 } };

test("G23: the enemy's turn stops when the squad is wiped out, whatever is in reserve", () => {
  given(patrol({ squad: lastMan, enemy: { vc: 'D3', other: 'H8' }, reserves: ['gun'] }))
    .when(endTurn, flips('5D AH 2C'))
    .then(ends('enemy', 'wiped-out', -2));
});

test('G23: a squad can be wiped out by its own mortar, and the strike is finished first', () => {
  given(patrol({ squad: lastMan, enemy: { vc: 'D2' }, fireMissions: 1, hand: 'AS' }))
    .when(mortar('D1', 'AS'), flips('2S  AH 2C 3C 4C 5C 6C  AD 7C 8C 9C'))
    .then(ends('enemy', 'wiped-out', -1));
});

test('G23: the last event can wipe out a squad that had made par', () => {
  given(patrol({ squad: lastMan, par: -10, turn: 11 }))
    .when(endTurn, flips('5D 2D AH 2C 3C'))
    .then(ends('enemy', 'wiped-out', -2));
});

test('G23: the score is reported when the player concedes', () => {
  given(patrol({ objectives: [{ square: 'D1', points: 5 }] }))
    .when({ type: 'concede' })
    .then(ends('enemy', 'conceded', 5));
});
