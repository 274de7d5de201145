import { expect, test } from 'vitest';
import { generated, selfPlay } from '../../../scripts/judge/self-play.ts';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { block, point, skirmish } from './skirmish.ts';

const FORCES = {
  british: { b1: [4, 4], b2: [12, 4], b3: [20, 4] },
  german: { g1: [4, 20], g2: [12, 20], g3: [20, 20] },
  turns: 4,
};
const WELL = { objectives: [{ id: 'well', at: point([12, 12]), points: 3 }] };
const WALL = { terrain: [block('solid', 0, 16, 24, 17)] };

const changed = (game, change) => ({ ...game, state: { ...game.state, ...change } });
const british = (setting, change = {}) =>
  countdown.judge.chance(changed(skirmish({ ...FORCES, ...setting }), change), 'british');
const all = (ids, mark) => Object.fromEntries(ids.split(' ').map((id) => [id, mark]));

test('an even table is even, but for the move', () => {
  const theirMove = british({}, { declarer: 'german', initiative: 'german' });
  expect(british({})).toBeGreaterThan(0.5);
  expect(british({}) + theirMove).toBeCloseTo(1, 12);
});

test.each([
  ['dead', { alive: false }],
  ['pinned', { pins: 3 }],
  ['wounded', { wounds: 5 }],
  ['jammed', { jammed: true }],
  ['done for the turn', { activated: true }],
])('a man who is %s counts against his side', (_, mark) => {
  expect(british({ marks: { b2: mark } })).toBeLessThan(british({}));
  expect(british({ marks: { g2: mark } })).toBeGreaterThan(british({}));
});

test('a man more is better, and so is heavier cover', () => {
  expect(british({ british: { ...FORCES.british, b4: [8, 4] } })).toBeGreaterThan(british({}));
  const [light, heavy] = ['light', 'heavy'].map((kind) => british({ terrain: [block(kind, 0, 3, 24, 5)] }));
  expect(light).toBeGreaterThan(british({}));
  expect(heavy).toBeGreaterThan(light);
});

test('each step towards an objective is better', () => {
  const chances = [2, 4, 6, 8, 10].map((y) =>
    british({ ...WELL, ...WALL, marks: { b2: { at: point([12, y]) } } }),
  );
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(chances.at(-1) - chances[0]).toBeGreaterThan(0.1);
});

test('when nothing more can change, it knows a win from a draw', () => {
  const marks = all('b1 b2 g1 g2 g3', { activated: true });
  expect(british({ ...WALL, turns: 1, marks })).toBeCloseTo(0.5, 3);
  expect(british({ ...WALL, turns: 1, marks: { ...marks, g1: { alive: false } } })).toBeGreaterThan(0.999);
});

test('a pass in the twos gives up the shots that are left, since the enemy may end the turn', () => {
  const setting = { phase: '2', turns: 1, marks: all('g1 g2', { activated: true }) };
  expect(british(setting, { declarer: 'german' })).toBeGreaterThan(0.6);
  expect(british(setting, { declarer: 'german', passes: 1 })).toBeLessThanOrEqual(0.5);
});

test('a sealed pass changes nothing', () => {
  expect(british({}, { standingPasses: [{ side: 'german', until: '2' }] })).toBe(british({}));
});

test('the end of a turn is worth the same as the start of the next', () => {
  const { positions } = selfPlay(generated('countdown', 'turns'), 'turns');
  const starts = positions.filter(
    ({ state }) => state.turn > 1 && state.phase === 'A' && state.soldiers.every((man) => !man.activated),
  );
  expect(starts.length).toBeGreaterThan(0);
  for (const game of starts) {
    const { turn, soldiers } = game.state;
    const ended = changed(game, {
      turn: turn - 1,
      soldiers: soldiers.map((man) => ({ ...man, activated: true })),
    });
    const [red, blue] = ['red', 'blue'].map((side) =>
      countdown.judge.chance(changed(game, { initiative: side, declarer: side }), 'red'),
    );
    expect(Math.abs(countdown.judge.chance(ended, 'red') - (red + blue) / 2)).toBeLessThan(0.01);
  }
});
