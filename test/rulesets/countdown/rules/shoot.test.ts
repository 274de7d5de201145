import { expect, test } from 'vitest';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import {
  block,
  charge,
  event,
  flips,
  given,
  jammed,
  killed,
  moved,
  pinned,
  rally,
  rolls,
  run,
  shoot,
  skirmish,
  unjam,
  wounded,
} from '../skirmish.ts';

const german = { g1: [2, 12], g2: [20, 20] };
const armed = (more) => ({ b1: [2, 2, more] });
const fires = (setting, ...chance) =>
  given(skirmish({ german, ...setting })).when(shoot('b1', 'g1'), ...chance);

test('C10: a card as high as the phase succeeds, and each pin raises the card needed', () => {
  fires({}, flips('9H')).thenComes(killed('g1'));
  fires({}, flips('8H')).thenComes(pinned('g1'));
  fires({ marks: { b1: { pins: 2 } } }, flips('10H')).thenComes(pinned('g1'));
  fires({ marks: { b1: { pins: 2 } } }, flips('JH')).thenComes(killed('g1'));
});

test('C10: the total has no ceiling or floor, and a joker is always the joker result', () => {
  fires({ phase: 'A', marks: { b1: { pins: 1 } } }, flips('AS')).thenComes(pinned('g1'));
  fires({ phase: '2', british: armed({ leeway: 12 }) }, flips('XB')).thenComes(jammed('b1'));
});

test('C11: leeway is added to the card', () => {
  fires({ british: armed({ leeway: 2 }) }, flips('7H')).thenComes(killed('g1'));
  fires({ british: armed({ leeway: 2 }) }, flips('6H')).thenComes(pinned('g1'));
});

test('C16: a high red card only pins a soldier who is not the closest', () => {
  given(skirmish({ german })).when(shoot('b1', 'g2'), flips('KH')).thenComes(pinned('g2'));
  given(skirmish({ german })).when(shoot('b1', 'g2'), flips('KC')).thenComes(killed('g2'));
});

test('C16: light cover takes a black card, and heavy cover a spade', () => {
  const behind = (kind) => ({ terrain: [block(kind, 0, 8, 5, 9)] });
  fires(behind('light'), flips('KD')).thenComes(pinned('g1'));
  fires(behind('light'), flips('KC')).thenComes(killed('g1'));
  fires(behind('heavy'), flips('KC')).thenComes(pinned('g1'));
  fires(behind('heavy'), flips('KS')).thenComes(killed('g1'));
});

test('C16: the target must be a living enemy', () => {
  given(skirmish({ german, marks: { g2: { alive: false } } }))
    .when(shoot('b1', 'b1'))
    .thenRefused('not-an-enemy', 'C16')
    .when(shoot('b1', 'g2'))
    .thenRefused('target-dead', 'C16')
    .when(shoot('b1', 'g3'))
    .thenRefused('unknown-target', 'C16');
});

const needs = (setting) =>
  countdown.odds(skirmish({ german, ...setting }), 'british', shoot('b1', 'g1')).needs;
const coverAmong = (...terrain) => needs({ terrain }).cover;

test('C17: with all three lines blocked there is no line of sight, and with fewer he is obscured', () => {
  fires({ terrain: [block('solid', 1, 10, 3, 11)] }).thenRefused('no-line-of-sight', 'C17');
  expect(coverAmong(block('solid', 1, 10, 2.2, 11))).toBe('partial');
  expect(coverAmong(block('solid', 2.5, 10, 4, 11), block('water', 0, 5, 5, 8))).toBe('open');
});

test('C17: heavy cover goes by the line to his centre, even when that line is blocked', () => {
  expect(coverAmong(block('heavy', 2.2, 10, 4, 11))).toBe('partial');
  expect(coverAmong(block('heavy', 0, 6, 4, 7), block('solid', 1, 10, 2.2, 11))).toBe('heavy');
});

test('C17: a living soldier less than half an inch from a line obscures the target', () => {
  const beside = (x, marks) => needs({ british: { b1: [2, 2], b2: [x, 7] }, marks }).cover;
  expect([beside(2.7), beside(2.8), beside(2, { b2: { alive: false } })]).toEqual([
    'partial',
    'open',
    'open',
  ]);
});

test('C18: cover within an inch of the shooter does not count against him', () => {
  expect(coverAmong(block('heavy', 0, 3, 5, 4))).toBe('open');
  expect(coverAmong(block('heavy', 0, 3.01, 5, 4))).toBe('heavy');
});

test('C18: a wood that both stand in still counts, and so does a trench beyond 6"', () => {
  const alongTrench = (y) => needs({ terrain: [block('heavy', 1, 1, 3, 14)], german: { g1: [2, y] } }).cover;
  expect(coverAmong(block('light', 0, 0, 5, 14))).toBe('partial');
  expect([alongTrench(8), alongTrench(8.01)]).toEqual(['open', 'heavy']);
});

test('C19: an unseen enemy can be the closest, and enemies equally near are all closest', () => {
  expect(needs({ german: { g1: [2, 12], g2: [8, 2] }, terrain: [block('solid', 5, 0, 6, 4)] }).closest).toBe(
    false,
  );
  expect(needs({ german: { g1: [2, 12], g2: [8, 10] } }).closest).toBe(true);
});

test('C20: a machine gun flips three cards: one success kills, none gives 3 pins, and any joker jams', () => {
  const british = armed({ weapon: 'mg' });
  fires({ british }, flips('KH', '2C', '3C')).thenComes(killed('g1'));
  fires({ british }, flips('2C', '3C', '4C')).thenComes(pinned('g1', 3));
  fires({ british }, flips('KH', 'AS', 'XR')).thenComes(jammed('b1'));
});

test('C22: a jammed soldier cannot shoot until he unjams, but can run and charge', () => {
  const start = given(
    skirmish({ british: { b1: [2, 2], b2: [8, 2] }, german, marks: { b1: { jammed: true } } }),
  )
    .when(shoot('b1', 'g1'))
    .thenRefused('jammed', 'C22')
    .when(unjam('b2'))
    .thenRefused('not-jammed', 'C22');
  start.when(run('b1', [2, 3]), flips('2C'), rolls(1)).thenComes(moved('b1', [2, 3]));
  start.when(charge('b1', 'g1'), flips('AS'), rolls(1, 1)).thenComes(moved('b1', [2, 4]));
  expect(start.when(unjam('b1')).soldier('b1')).toMatchObject({ jammed: false, activated: true });
});

const options = { edition: 'revised' };

test.each([
  ['mg', 6],
  ['smg', 3],
  ['semi-auto', 2],
])('C24: a miss from the %s gives D%i pins, on one card', (weapon, sides) => {
  const { facts } = fires({ options, british: armed({ weapon }) }, flips('2C'), rolls(sides)).thenComes(
    pinned('g1', sides),
  );
  expect(facts).toContainEqual(event('die-rolled', { sides, purpose: 'pins', face: sides }));
});

test.each(['rifle', 'pistol'])('C24: a miss from a %s gives one pin, with no die', (weapon) => {
  fires({ options, british: armed({ weapon }) }, flips('2C')).thenComes(pinned('g1'));
});

test('C25: a hit flips a second card: red kills, black wounds by its value, and a joker does nothing', () => {
  fires({ options }, flips('KH', '2D')).thenComes(killed('g1'));
  fires({ options }, flips('KH', 'QS')).thenComes(wounded('g1', 12));
  fires({ options }, flips('KH', 'XR')).thenComes(event('soldier-unharmed', { soldier: 'g1' }));
});

test('C25: a soldier dies at 13 wounds plus his leeway', () => {
  const setting = {
    options,
    german: { ...german, g1: [2, 12, { leeway: 1 }] },
    marks: { g1: { wounds: 5 } },
  };
  fires(setting, flips('KH', '8S')).thenComes(wounded('g1', 8));
  fires(setting, flips('KH', '9S')).thenComes(wounded('g1', 9), killed('g1'));
});

test('C25: wounds count in the test, and stay when he rallies', () => {
  const marks = { b1: { wounds: 3, pins: 1 } };
  expect(needs({ options, marks }).rank).toBe('K');
  expect(given(skirmish({ options, marks })).when(rally('b1')).soldier('b1')).toMatchObject({
    pins: 0,
    wounds: 3,
  });
});
