import { expect, test } from 'vitest';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import { expectExactTrials } from '../../../engine/luck/games.ts';
import { charge, deploy, flips, given, rolls, run, shoot, skirmish, undeployed } from '../skirmish.ts';

const trialsOf = (game, ...action) =>
  countdown.trials(
    given(game)
      .when(...action)
      .steps(),
  );

const revised = { options: { edition: 'revised' } };
const near = (more = {}) => ({ british: { b1: [2, 6] }, german: { g1: [2, 18, more], g2: [20, 20] } });

test('C21: a charge that falls short on double ones is a failure', () => {
  // The gap is 11", which two dice cover 3 times in 36.
  expect(trialsOf(skirmish(near()), charge('b1', 'g1'), flips('KH'), rolls(1, 1))).toMatchObject([
    {
      kind: 'attempt',
      expected: expect.closeTo((24 / 54) * (3 / 36), 12),
      actual: 0,
      probability: expect.closeTo((24 / 54) * (33 / 36), 12),
      text: 'b1 charges g1, 12" away, needing a 9. King of hearts: he rolls 2", and falls short.',
    },
  ]);
  expect(trialsOf(skirmish(near()), charge('b1', 'g1'), flips('KH'), rolls(6, 5))).toMatchObject([
    { actual: 1 },
  ]);
});

test("C27: so is one that a gurkha's black card stops", () => {
  const game = skirmish(near({ traits: ['gurkha'] }));
  expect(trialsOf(game, charge('b1', 'g1'), flips('KH', '2C'), rolls(6, 6))).toMatchObject([
    { actual: 0, probability: expect.closeTo(((12 * 26 + 12 * 25) / (54 * 53)) * (3 / 36), 12) },
  ]);
});

test("C13: a run's dice succeed if they get him there, or are at least average", () => {
  const diceOf = (to, ...faces) => trialsOf(skirmish(), run('b1', to), flips('KH'), rolls(...faces)).slice(1);
  expect(diceOf([22, 2], 4, 4, 3)).toMatchObject([{ kind: 'follow-up', expected: 0.5, actual: 1 }]);
  expect(diceOf([22, 2], 4, 3, 3)).toMatchObject([
    { actual: 0, text: 'b1 rolls 10" for his run on 3D6, which is below average.' },
  ]);
  expect(diceOf([6, 2], 1, 1, 2)).toMatchObject([{ expected: 215 / 216, actual: 1 }]);
  expect(diceOf([6, 2], 1, 1, 1)).toMatchObject([{ actual: 0, probability: expect.closeTo(1 / 216, 12) }]);
  expect(diceOf([5, 2], 1, 1, 1)).toEqual([]);
});

test('C25: the second card of a hit succeeds only if it kills', () => {
  const secondOf = (card) =>
    trialsOf(skirmish({ ...near(), ...revised }), shoot('b1', 'g1'), flips('KH', card))[1];
  // 25 red cards are left, and a black king or ace wounds him to death.
  expect(secondOf('2D')).toMatchObject({ kind: 'follow-up', expected: 29 / 53, actual: 1 });
  expect(secondOf('KS')).toMatchObject({ actual: 1, probability: 29 / 53 });
  expect(secondOf('QS')).toMatchObject({ actual: 0, probability: 22 / 53 });
  expect(secondOf('XB')).toMatchObject({ actual: 0, probability: 2 / 53 });
});

test("C6: the initiative is one trial, which is the first side's", () => {
  const { game } = given(undeployed()).when(deploy());
  expect(trialsOf(game, deploy(), rolls(2))).toMatchObject([
    { side: 'british', kind: 'circumstance', expected: 0.5, actual: 0 },
  ]);
});

const FEW = ['2C', '9D', '10C', 'AH', 'KS', 'XR'];
const houseRules = {
  jokers: 1,
  run: '2D4+1',
  failedRun: 'D3',
  charge: '2D6+3',
  weapons: [{ id: 'rifle', cards: 2, pins: '2D3' }],
};
const BOTH = ['attempt', 'follow-up'];

test.each([
  ['a long run', {}, run('b1', [22, 6]), BOTH],
  ['a short run, by house rules', { houseRules }, run('b1', [4.5, 6]), BOTH],
  ['a shot', {}, shoot('b1', 'g1'), ['attempt']],
  ['a shot at a wounded man', { ...revised, marks: { g1: { wounds: 4 } } }, shoot('b1', 'g1'), BOTH],
  ['a shot that empties the deck', { ...revised, deck: ['AH'] }, shoot('b1', 'g1'), BOTH],
  ['a shot, by house rules', { ...revised, houseRules }, shoot('b1', 'g1'), BOTH],
  ['a charge', {}, charge('b1', 'g1'), ['attempt']],
  [
    'a charge at a gurkha, by house rules',
    { ...near({ traits: ['gurkha'] }), houseRules },
    charge('b1', 'g1'),
    ['attempt'],
  ],
])('the chances in %s are those of every way that it can go', (_, setting, command, kinds) => {
  expect(expectExactTrials(skirmish({ ...near(), deck: FEW, ...setting }), 'british', command)).toEqual(
    kinds,
  );
});
