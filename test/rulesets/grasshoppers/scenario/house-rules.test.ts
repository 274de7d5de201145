import { expect, test } from 'vitest';
import { reported } from '../../../../src/engine/chance/chance.ts';
import { decide } from '../../../../src/engine/game/decide.ts';
import { playSimulated } from '../../../../src/engine/simulation/simulation.ts';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import { checkScenario } from '../../../../src/rulesets/scenarios.ts';
import { NOON, scenarioFile } from '../../../support/cases.ts';
import { largest } from '../generated.ts';
import { muster, patrol } from '../given.ts';

const sweep = (houseRules) => ({ ...scenarioFile('hamlet-sweep'), houseRules });

test.each([
  [{ hand: 6 }, 9],
  [{ hand: 12 }, 5],
  [{ hand: 4, jokers: 0 }, 13],
  [{ hand: 4, jokers: 1 }, 14],
])('G8: with %j, the command deck lasts %i turns', (houseRules, lastTurn) => {
  expect(grasshoppers.view(muster({ houseRules }), []).lastTurn).toBe(lastTurn);
});

test('G5: a joker that the deck never had is refused as such', () => {
  const chance = reported(['XR', 'XB'], []);
  const game = muster({ houseRules: { jokers: 1 } });
  expect(decide(game, { side: 'squad', command: { type: 'deploy' } }, chance, NOON).refusal).toEqual({
    code: 'card-not-in-deck',
    detail: "By this game's house rules, the command deck has no black joker.",
  });
});

test("G11: a refusal names this game's price", () => {
  const game = patrol({ hand: 'JH QH', reserves: ['bravo'], houseRules: { reinforceOn: 12 } });
  const refusalOf = (card) =>
    grasshoppers.check(game, 'squad', { type: 'reinforce', reserve: 'bravo', to: 'A1', card });
  expect(refusalOf('JH').detail).toContain('A reserve takes the queen of hearts or a higher one');
  expect(refusalOf('QH')).toBeUndefined();
});

test("the board's key shows this game's cover", () => {
  const game = muster({ houseRules: { cover: { open: 4 } } });
  expect(grasshoppers.pictures.boardSvg(game.scenario, grasshoppers.view(game, []), [])).toContain('cover 4');
});

test("writing out the rulebook's own values changes nothing, even for the bots", () => {
  const houseRules = {
    jokers: 2,
    hand: 5,
    cover: { bunker: 3 },
    acesSaved: false,
    mortar: { hitOn: 5 },
    lossPoints: 2,
  };
  const played = (scenario) =>
    playSimulated(grasshoppers, { scenario, bots: ['tactician'], seed: 'same' }, 0);
  expect(played(sweep(houseRules))).toEqual(played(sweep()));
  expect(grasshoppers.houseRules(sweep(houseRules))).toEqual([]);
});

test.each([
  ['/jokers', { jokers: -1 }],
  ['/hand', { hand: 1 }],
  ['/hand', { hand: 13 }],
  ['/cover/jungle', { cover: { jungle: 7 } }],
  ['/cover/river', { cover: { river: 1 } }],
  ['/acesSaved', { acesSaved: 'yes' }],
  ['/medicOn', { medicOn: 15 }],
  ['/mortar/nearCards', { mortar: { nearCards: 0 } }],
  ['/mortar/hitOn', { mortar: { hitOn: 11 } }],
  ['/killPoints', { killPoints: 21 }],
])('a value out of bounds is a fault at %s', (pointer, houseRules) => {
  expect(checkScenario(sweep(houseRules)).faults).toMatchObject([{ pointer: `/houseRules${pointer}` }]);
});

test.each([{ jokers: 1 }, { cover: { open: 4 } }])(
  'G5: with %j, the largest volley no longer fits in a deck',
  (houseRules) => {
    expect(checkScenario({ ...largest(), houseRules }).faults).toEqual([
      { pointer: '/profiles/0/defence', detail: expect.stringContaining('a volley could need') },
    ]);
  },
);

test('each difference is told in plain words', () => {
  const houseRules = {
    jokers: 1,
    hand: 6,
    medicOn: 14,
    lossPoints: 1,
    cover: { jungle: 2 },
    mortar: { nearCards: 1 },
  };
  expect(grasshoppers.houseRules(sweep(houseRules)).map(({ rule, text }) => `${rule} ${text}`)).toEqual([
    'G5 A deck has 1 joker, the red, not 2.',
    'G8 A hand is 6 cards, not 5.',
    'G11 The medic takes the ace of clubs, not a club of 10 or more.',
    'G23 A man lost costs 1 point, not 2 points.',
    'G2 Jungle gives cover 2, not 1.',
    'G22 A mortar deals 1 card at a unit a row from the strike, not 3 cards.',
  ]);
});
