import { expect, test } from 'vitest';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import { scenarioFile } from '../../../support/cases.ts';
import { fire, flips, given, mortar, patrol, played } from '../given.ts';

test('a volley and the fire that it draws are a trial each', () => {
  const one = { fireRate: 1 };
  const game = patrol({
    squad: { alpha: { square: 'D1', ...one } },
    enemy: { vc: { square: 'D3', ...one } },
    combat: 'AH 2C 3C XR',
  });
  const { steps } = given(game).when(fire('alpha', 'vc'), flips('AH XR 2C'));
  expect(grasshoppers.trials(steps)).toMatchObject([
    {
      side: 'squad',
      expected: 0.25,
      actual: 1,
      probability: 0.25,
      text: 'Alpha fired at vc, 1 card against 1, and killed 1 man.',
    },
    {
      side: 'enemy',
      expected: 0,
      actual: 0,
      probability: 1,
      text: 'Vc fired at alpha, 1 card against 1, and killed nobody.',
    },
  ]);
});

test("men lost to the squad's own mortar are the enemy's luck", () => {
  const { steps } = given(patrol({ fireMissions: 1, hand: 'AS' })).when(
    mortar('D2', 'AS'),
    flips('2S AH 2C 3C 4C'),
  );
  expect(grasshoppers.trials(steps)).toMatchObject([{ side: 'enemy', actual: 1 }]);
});

test('over many games the trials count every kill, and what came is near what was promised', () => {
  const games = Array.from({ length: 40 }, (_, seed) => played(scenarioFile('hamlet-sweep'), 'greedy', seed));
  const trials = games.flat().flatMap(({ steps }) => grasshoppers.trials(steps));
  const total = (side, field) =>
    trials.reduce((sum, trial) => sum + (trial.side === side ? trial[field] : 0), 0);
  expect(total('squad', 'actual')).toBe(
    games.reduce((sum, game) => sum + game.at(-1).game.state.enemyKilled, 0),
  );
  for (const side of ['squad', 'enemy'])
    expect(Math.abs(total(side, 'actual') - total(side, 'expected'))).toBeLessThan(
      3 * Math.sqrt(total(side, 'expected')),
    );
  expect(trials.every(({ probability }) => probability > 0 && probability <= 1)).toBe(true);
});
