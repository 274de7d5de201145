import { expect, test } from 'vitest';
import { scoreOf, scorePartsOf } from '../../../../src/rulesets/grasshoppers/rules/score.ts';
import { begin } from '../../../../src/rulesets/grasshoppers/state.ts';

test('G23: the parts of a score are the kills, the losses, and the objectives that are held', () => {
  const start = begin({
    profiles: [{ id: 'team', men: 4 }],
    squad: [{ id: 'alpha', profile: 'team', square: 'D1' }],
    objectives: [
      { square: 'D1', points: 5 },
      { square: 'D2', points: 7 },
    ],
  });
  const state = { ...start, enemyKilled: 4, menLost: 3 };
  expect(scorePartsOf(state)).toEqual({ kills: 4, losses: -6, objectives: 5 });
  expect(scoreOf(state)).toBe(3);
});
