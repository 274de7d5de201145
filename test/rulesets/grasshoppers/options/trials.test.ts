import { expect, test } from 'vitest';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import { expectExactTrials } from '../../../engine/luck/games.ts';
import { scenarioFile } from '../../../support/cases.ts';
import { endTurn, fire, flips, flipsThenHand, given, mortar, patrol, played } from '../given.ts';

const volleysIn = (steps) => grasshoppers.trials(steps).filter(({ kind }) => kind === 'attempt');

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
  expect(grasshoppers.trials(steps)).toMatchObject([
    { side: 'squad', kind: 'circumstance', expected: 52 / 54, actual: 1, text: 'The mortar was on target.' },
    { side: 'enemy', kind: 'attempt', actual: 1 },
  ]);
});

test("the enemy's action, the event and a contact's second card are circumstances", () => {
  const { steps } = given(patrol({ enemy: { vc: 'D3' } })).when(endTurn, flipsThenHand('2C 3S XR'));
  expect(grasshoppers.trials(steps)).toMatchObject([
    { side: 'enemy', kind: 'circumstance', expected: 39 / 54, actual: 0, text: 'Vc held its fire.' },
    { side: 'squad', kind: 'circumstance', expected: 15 / 53, actual: 0, probability: 25 / 53 },
    {
      side: 'enemy',
      kind: 'circumstance',
      expected: 50 / 52,
      actual: 0,
      text: 'A joker stopped the contact.',
    },
  ]);
});

const ONE = { fireRate: 1, defence: 0 };
const LAST_TURN = { turn: 11, squad: { alpha: { square: 'D1', ...ONE } } };
const SMALL_MORTAR = { mortar: { cards: 1, nearCards: 1 } };
const BOTH = ['attempt', 'circumstance'];

test.each([
  [
    'a volley with saves and return fire, by house rules',
    {
      squad: { alpha: { square: 'D1', defence: 0 } },
      enemy: { vc: { square: 'D3', fireRate: 1, defence: 2 } },
      houseRules: { acesSaved: true, higherSavesFaces: true },
      combat: 'AH JD AC KS XR XB',
    },
    fire('alpha', 'vc'),
    ['attempt'],
  ],
  [
    "the squad's mortar",
    {
      ...LAST_TURN,
      enemy: { vc: 'D3' },
      fireMissions: 1,
      hand: '5S',
      houseRules: SMALL_MORTAR,
      combat: '3C JD KD 9H KS XR',
    },
    mortar('D3', '5S'),
    BOTH,
  ],
  [
    "the enemy's turn",
    {
      ...LAST_TURN,
      enemy: { vc: { square: 'D3', ...ONE } },
      houseRules: SMALL_MORTAR,
      combat: '2C 2D 8D 9H 5S XB',
    },
    endTurn,
    BOTH,
  ],
])('the chances in %s are those of every way that it can go', (_, setting, command, kinds) => {
  expect(expectExactTrials(patrol(setting), 'squad', command)).toEqual(kinds);
});

test('over many games the trials count every kill, and what came is near what was promised', () => {
  const games = Array.from({ length: 40 }, (_, seed) => played(scenarioFile('hamlet-sweep'), 'greedy', seed));
  const trials = games.flat().flatMap(({ steps }) => volleysIn(steps));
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
