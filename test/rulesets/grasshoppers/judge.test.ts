import { expect, test } from 'vitest';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import { patrol } from './given.ts';

const ALPHA = { square: 'D2', fireRate: 5 };
const SETTING = {
  turn: 8,
  squad: { alpha: ALPHA },
  enemy: { gun: { square: 'D5', fireRate: 4, holds: true } },
  objectives: [{ square: 'G5', points: 4 }],
  par: 4,
};
const LAST_TURN = 11;

const squad = (change = {}) => grasshoppers.judge.chance(patrol({ ...SETTING, ...change }), 'squad');

test.each([
  ['a lower par', { par: 3 }],
  ['a unit more', { squad: { alpha: ALPHA, bravo: { ...ALPHA, square: 'E2' } } }],
  ['a reserve', { reserves: ['bravo'] }],
  ['a fire mission', { fireMissions: 1 }],
  ['digging in', { squad: { alpha: { ...ALPHA, dugIn: true } } }],
  ['cover', { terrain: { bunker: 'D2' } }],
  ['a step towards an objective', { squad: { alpha: { ...ALPHA, square: 'E3' } } }],
  ['a card that boosts a volley', { hand: 'KH' }],
  ['a card that gives an order', { hand: '2D' }],
])('%s is better', (_, change) => {
  expect(squad(change)).toBeGreaterThan(squad());
});

test.each([
  ['a man lost', { squad: { alpha: { ...ALPHA, lost: 1 } } }],
  ['low ammunition', { squad: { alpha: { ...ALPHA, lowAmmo: true } } }],
  ['an enemy in cover', { terrain: { bunker: 'D5' } }],
])('%s is worse', (_, change) => {
  expect(squad(change)).toBeLessThan(squad());
});

test('in the last turn, with no enemy, the score all but settles it', () => {
  const ending = { turn: LAST_TURN, enemy: {}, par: 2 };
  expect(squad({ ...ending, squad: { alpha: 'G5' } })).toBeGreaterThan(0.97);
  expect(squad({ ...ending, squad: { alpha: 'A1' } })).toBeLessThan(0.01);
});
