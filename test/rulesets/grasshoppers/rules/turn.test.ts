import { expect, test } from 'vitest';
import { FULL_DECK } from '../../../../src/engine/chance/cards.ts';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import {
  deploy,
  digIn,
  endTurn,
  event,
  fire,
  flips,
  flipsThenHand,
  flipsThenQuiet,
  given,
  medic,
  mortar,
  move,
  muster,
  order,
  patrol,
  reinforce,
  reload,
} from '../given.ts';

test('G7: deploy flips for each contact at the start, and a joker brings none', () => {
  given(muster({ contacts: { atStart: 2, table: [{ upTo: 14, profile: 'team' }] } }))
    .when(deploy, flipsThenHand('XB 4H AS'))
    .then(
      event('contact-failed', { cause: 'joker' }),
      event('contact-arrived', { unit: 'contact-1', square: 'G8' }),
      event('turn-started', { turn: 1 }),
    );
});

test('G7: nothing comes before deploy, and it comes once', () => {
  given(muster())
    .refuses(endTurn, 'not-deployed', 'G7')
    .refuses(move('alpha', 'D2'), 'not-deployed', 'G7')
    .when(deploy, flipsThenHand(''))
    .refuses(deploy, 'already-deployed', 'G7');
});

test('G8: there are eleven turns of five cards, the last with four', () => {
  const hand = (turn) => FULL_DECK.slice(5 * (turn - 1), 5 * turn);
  const quiet = FULL_DECK.filter((card) => card.endsWith('H'));
  let game = given(muster()).when(deploy, hand(1));
  for (let turn = 2; turn <= 11; turn++)
    game = game.when(endTurn, [quiet[turn], ...hand(turn)]).shows({ turn, hand: hand(turn) });
  game
    .shows({ handSize: 4, commandDeck: { remaining: 0 } })
    .when(endTurn, flips('2H'))
    .then(event('game-finished', { result: { reason: 'points' } }));
});

test('G8: the hand is secret from spectators', () => {
  expect(grasshoppers.view(patrol({ hand: 'AS KH' }), [])).toMatchObject({ hand: null, handSize: 2 });
});

test('G9: a unit has one action a turn, and it costs no card', () => {
  given(patrol({ hand: 'AS' }))
    .when(move('alpha', 'E2'))
    .then(event('unit-moved', { unit: 'alpha', fromSquare: 'D1', via: [], square: 'E2' }))
    .shows({ hand: ['AS'] })
    .refuses(digIn('alpha'), 'already-acted', 'G9')
    .when(endTurn, flipsThenQuiet())
    .when(digIn('alpha'));
});

test('G9: a move is one step', () => {
  given(patrol())
    .refuses(move('alpha', 'D3'), 'too-far', 'G9')
    .refuses(move('alpha', 'D1'), 'same-square', 'G9');
});

test('G9: a unit may step out of slow terrain', () => {
  given(patrol({ terrain: { paddy: 'D1' }, hand: '2S' }))
    .when(move('alpha', 'D3', '2S'))
    .leaves('alpha', { square: 'D3' });
});

test('G9: no step passes through a unit', () => {
  given(patrol({ squad: { alpha: 'A1', bravo: 'B2' }, hand: '2S AS' }))
    .refuses(move('alpha', 'C3', '2S'), 'no-route', 'G9')
    .when(move('alpha', 'C3', 'AS'))
    .then(event('unit-moved', { via: ['B1', 'C2'] }));
});

test('G9: only a squad unit on the table takes a command, and fires only at an enemy', () => {
  given(patrol({ squad: { alpha: 'D1', bravo: 'E1' }, enemy: { vc: 'D3' }, reserves: ['gun'] }))
    .refuses(digIn('vc'), 'not-your-unit', 'G9')
    .refuses(digIn('gun'), 'unknown-unit', 'G9')
    .refuses(fire('alpha', 'bravo'), 'not-an-enemy', 'G9')
    .refuses(fire('alpha', 'constructor'), 'unknown-target', 'G9');
});

test('G9: digging in gives a defence card until the unit moves', () => {
  given(patrol())
    .when(digIn('alpha'))
    .when(endTurn, flipsThenQuiet())
    .leaves('alpha', { dugIn: true, defenceCards: 2 })
    .refuses(digIn('alpha'), 'already-dug-in', 'G9')
    .when(move('alpha', 'D2'))
    .leaves('alpha', { dugIn: false, defenceCards: 1 });
});

test('G9: only a unit that is low on ammunition reloads', () => {
  given(patrol({ squad: { alpha: 'D1', bravo: { square: 'E1', lowAmmo: true } } }))
    .refuses(reload('alpha'), 'not-low-on-ammo', 'G9')
    .when(reload('bravo'))
    .leaves('bravo', { lowAmmo: false });
});

test('G10: a black 2 to 10 adds one step, and anything higher two', () => {
  given(patrol({ hand: '10S JC' }))
    .refuses(move('alpha', 'D4', '10S'), 'too-far', 'G10')
    .refuses(move('alpha', 'D5', 'JC'), 'too-far', 'G10')
    .when(move('alpha', 'D4', 'JC'))
    .then(event('card-spent', { spent: 'JC', cause: 'move' }))
    .shows({ hand: ['10S'] });
});

test('G10: a boosted move may use fewer steps, but must end on another square', () => {
  given(patrol({ hand: 'AS' }))
    .refuses(move('alpha', 'D1', 'AS'), 'same-square', 'G10')
    .when(move('alpha', 'D2', 'AS'));
});

test.each([
  ['10H', '2C 3C 4C'],
  ['JD', '2C 3C 4C 5C'],
  ['XB', '2C 3C 4C 5C'],
])('G10: %s boosts a volley of two cards to %s', (boost, volley) => {
  given(patrol({ enemy: { vc: 'D3' }, hand: boost }))
    .when(fire('alpha', 'vc', boost), flips(volley))
    .then(event('volley-begun', { fireCards: flips(volley).length }));
});

test('G10: a boost is of the right colour, and from the hand', () => {
  given(patrol({ enemy: { vc: 'D3' }, hand: '5H 5S' }))
    .refuses(move('alpha', 'D2', '5H'), 'wrong-card', 'G10')
    .refuses(fire('alpha', 'vc', '5S'), 'wrong-card', 'G10')
    .refuses(fire('alpha', 'vc', '6H'), 'card-not-in-hand', 'G10');
});

test('G11: a heart of 7 or more brings a reserve on to row 1, and it may act', () => {
  given(patrol({ reserves: ['gun'], hand: '6H 7H 8H AD', terrain: { river: 'H1' } }))
    .refuses(reinforce('gun', 'A1', '6H'), 'wrong-card', 'G11')
    .refuses(reinforce('gun', 'A1', 'AD'), 'wrong-card', 'G11')
    .refuses(reinforce('gun', 'A2', '7H'), 'not-on-row-one', 'G11')
    .refuses(reinforce('gun', 'D1', '7H'), 'square-taken', 'G11')
    .refuses(reinforce('gun', 'H1', '7H'), 'impassable', 'G2')
    .when(reinforce('gun', 'A1', '7H'))
    .then(event('reserve-arrived', { unit: 'gun', profile: 'team', men: 4, square: 'A1' }))
    .refuses(reinforce('gun', 'B1', '8H'), 'not-in-reserve', 'G11')
    .when(move('gun', 'A2'));
});

test('G11: a diamond lets a unit that has acted act again, once a turn', () => {
  given(patrol({ hand: '2D XB' }))
    .refuses(order('alpha', '2D'), 'not-yet-acted', 'G11')
    .when(move('alpha', 'D2'))
    .when(order('alpha', '2D'))
    .when(move('alpha', 'D3'))
    .refuses(order('alpha', 'XB'), 'already-ordered', 'G11')
    .when(endTurn, flipsThenQuiet())
    .leaves('alpha', { acted: false, ordered: false });
});

test('G11: a club of 10 or more gives back a man, who no longer counts as lost', () => {
  given(patrol({ squad: { alpha: { square: 'D1', lost: 1 } }, hand: '9C 10C JC' }))
    .shows({ score: -2 })
    .refuses(medic('alpha', '9C'), 'wrong-card', 'G11')
    .when(medic('alpha', '10C'))
    .leaves('alpha', { men: 4, acted: false })
    .shows({ score: 0 })
    .refuses(medic('alpha', 'JC'), 'no-men-lost', 'G11');
});

test.each([
  ['9S', '9C', event('strike-fell', { side: 'squad', lane: 'spades', row: 8 })],
  ['9S', '10C', event('strike-fell', { side: 'squad', lane: 'clubs', row: 2 })],
  ['XR', 'AC', event('strike-fell', { side: 'squad', lane: 'spades', row: 8 })],
  ['AS', 'XB', event('strike-failed', { side: 'squad' })],
])('G11: a mortar called on H8 with %s, flipping %s, gives %j', (spade, flipped, outcome) => {
  given(patrol({ fireMissions: 1, hand: spade }))
    .when(mortar('H8', spade), flips(flipped))
    .then(outcome)
    .shows({ fireMissions: 0, hand: [] });
});

test('G11: a mortar needs a fire mission, and a square that a squad unit sees', () => {
  given(patrol({ hand: '9S' })).refuses(mortar('D8', '9S'), 'no-fire-missions', 'G11');
  given(patrol({ hand: '9S', fireMissions: 1, terrain: { village: 'D4' } })).refuses(
    mortar('D8', '9S'),
    'no-line-of-sight',
    'G11',
  );
});

test('G12: the hand is discarded, the enemy acts, one event follows, and the next turn is dealt', () => {
  given(patrol({ enemy: { vc: 'D8' }, hand: 'AS KS' }))
    .when(endTurn, flipsThenQuiet('2S'))
    .then(
      event('hand-discarded', { discarded: 2 }),
      event('unit-activated', { unit: 'vc' }),
      event('event-drawn'),
      event('turn-started', { turn: 2 }),
    )
    .shows({ hand: flipsThenHand('') });
});
