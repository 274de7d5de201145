import { describe, expect, test } from 'vitest';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import { checkScenario } from '../../../../src/rulesets/scenarios.ts';
import { scenarioFile } from '../../../support/cases.ts';
import {
  charge,
  event,
  flips,
  given,
  killed,
  moved,
  pass,
  pinned,
  playedBy,
  rolls,
  run,
  scenarioOf,
  shoot,
  skirmish,
} from '../skirmish.ts';

const armed = (weapon, setting = {}) =>
  skirmish({ houseRules: { weapons: [weapon] }, british: { b1: [2, 2, { weapon: weapon.id }] }, ...setting });
const told = (played) => played.steps().map(countdown.words.commentary).join(' ');

describe('in play', () => {
  test('C13: a run and a failed run each roll their own dice', () => {
    const game = skirmish({ houseRules: { run: '2d4+1', failedRun: 'D10+2' } });
    const away = given(game)
      .when(run('b1', [22, 2]), flips('AS'), rolls(4, 3))
      .thenComes(moved('b1', [10, 2]));
    expect(told(away)).toContain('He rolls a 4. And a 3, plus 1, for 8".');
    const faltered = given(game)
      .when(run('b1', [22, 2]), flips('2S'), rolls(8))
      .thenComes(moved('b1', [12, 2]));
    expect(told(faltered)).toContain('He rolls an 8, plus 2, for 10".');
    expect(countdown.forms(game, 'british')).toMatchObject([
      { dice: { success: 2, failure: 1 }, rolls: { success: '2D4+1', failure: 'D10+2' }, maxDistance: 12 },
    ]);
  });

  test('C27: a gurkha charges with one more die of the same kind', () => {
    const game = skirmish({
      houseRules: { charge: 'D8+1' },
      british: { b1: [2, 2, { traits: ['gurkha'] }] },
    });
    const reached = given(game).when(charge('b1', 'g1'), flips('AS'), rolls(8, 8));
    expect(reached.facts).toContainEqual(expect.objectContaining({ type: 'soldier-killed' }));
    expect(told(reached)).not.toContain('falls short');
  });

  test('a weapon reaches a target at exactly its range, and no further', () => {
    given(armed({ id: 'carbine', range: 18 }))
      .when(shoot('b1', 'g1'), flips('2S'))
      .thenComes(pinned('g1'));
    given(armed({ id: 'carbine', range: 17.99 }))
      .when(shoot('b1', 'g1'))
      .thenRefused('out-of-range', 'C16');
  });

  test("a weapon's leeway counts when shooting, and at no other time", () => {
    const game = armed({ id: 'sniper', leeway: 3 }, { german: { g1: [2, 20], g2: [22, 22] } });
    given(game).when(shoot('b1', 'g1'), flips('6H')).thenComes(killed('g1'));
    expect(countdown.odds(game, 'british', run('b1', [5, 5])).needs.rank).toBe('9');
  });

  test('C20: a miss gives a pin for each card, unless the weapon says otherwise', () => {
    given(armed({ id: 'mg', cards: 2 }))
      .when(shoot('b1', 'g1'), flips('2S', '3S'))
      .thenComes(pinned('g1', 2));
    given(armed({ id: 'rifle', pins: '2D4+1' }))
      .when(shoot('b1', 'g1'), flips('2S'), rolls(1, 4))
      .thenComes(pinned('g1', 6));
    const harmless = given(armed({ id: 'rifle', pins: 0 })).when(shoot('b1', 'g1'), flips('2S'));
    expect(told(harmless.thenComes(event('soldier-unharmed')))).toContain('g1 is unharmed.');
  });

  test('C12: pins wear off as a turn starts, and wounds stay', () => {
    const marks = { b1: { pins: 3, wounds: 4 }, g1: { pins: 1 } };
    const next = given(skirmish({ phase: '2', houseRules: { pinsLifted: 2 }, marks }))
      .when(pass())
      .when(pass(), rolls(1));
    expect([next.soldier('b1'), next.soldier('g1')]).toMatchObject([{ pins: 1, wounds: 4 }, { pins: 0 }]);
    expect(told(next)).toContain('Every soldier shakes off up to 2 pins.');
  });

  test('the tactician gets within a holding range of half an inch', () => {
    const objectives = [{ id: 'well', at: { x: 6, y: 6 }, points: 5 }];
    const weapons = [{ id: 'rifle', range: 1 }];
    const scenario = scenarioOf({
      turns: 4,
      objectives,
      german: { g1: [23, 23] },
      houseRules: { holdingRange: 0.5, weapons, run: 'D2+2', charge: 'D2' },
    });
    const { game } = [...playedBy(['tactician', 'tactician'], scenario, 1)].at(-1);
    expect(countdown.view(game, []).holdings).toEqual([{ objective: 'well', side: 'british' }]);
  });

  test("writing out the rulebook's own values changes nothing, even for the bots", () => {
    const scenario = scenarioFile('orchard-farm');
    const houseRules = {
      jokers: 2,
      run: '3d6',
      failedRun: '1D6',
      charge: '2D6',
      pinsLifted: 0,
      holdingRange: 3,
      weapons: [{ id: 'mg', cards: 3, pins: 3, leeway: 0 }],
    };
    const factsOf = (each) => [...playedBy(['tactician', 'greedy'], each, 3)].map(({ facts }) => facts);
    expect(factsOf({ ...scenario, houseRules })).toEqual(factsOf(scenario));
    expect(countdown.houseRules({ ...scenario, houseRules })).toEqual([]);
  });
});

test.each([
  ['/jokers', { jokers: 3 }],
  ...['7D6', '0D6', 'D1', 'D21', 'D6+0', 'D6+21', 'D6-1', '', '3', ' D6', 6].map((dice) => [
    '/run',
    { run: dice },
  ]),
  ['/pinsLifted', { pinsLifted: 1.5 }],
  ['/holdingRange', { holdingRange: 0.4 }],
  ['/hand', { hand: 6 }],
  ['/weapons', { weapons: Array.from({ length: 21 }, (_, index) => ({ id: `gun-${index}` })) }],
  ['/weapons/1/id', { weapons: [{ id: 'mg' }, { id: 'mg' }] }],
  ['/weapons/0/cards', { weapons: [{ id: 'mg', cards: 6 }] }],
  ['/weapons/0/range', { weapons: [{ id: 'mg', range: 0 }] }],
  ['/weapons/0/pins', { weapons: [{ id: 'mg', pins: 13 }] }],
  ['/weapons/0/pins', { weapons: [{ id: 'mg', pins: 'lots' }] }],
  ['/weapons/0/leeway', { weapons: [{ id: 'mg', leeway: -7 }] }],
])('a value out of bounds is a fault at %s', (pointer, houseRules) => {
  expect(checkScenario(scenarioOf({ houseRules })).faults).toMatchObject([
    { pointer: `/houseRules${pointer}` },
  ]);
});

test('a soldier can carry only a weapon that the rulebook or the house rules have', () => {
  const british = { b1: [2, 2, { weapon: 'constructor' }] };
  expect(checkScenario(scenarioOf({ british, houseRules: { weapons: [{ id: 'carbine' }] } })).faults).toEqual(
    [{ pointer: '/sides/0/soldiers/0/weapon', detail: expect.stringContaining('"mg", "carbine"') }],
  );
});

test('each difference is told in plain words', () => {
  const houseRules = {
    jokers: 0,
    run: '2d6',
    pinsLifted: 1,
    holdingRange: 6,
    weapons: [{ id: 'mg', cards: 2 }, { id: 'carbine', range: 12.5, leeway: 1 }, { id: 'musket' }],
  };
  expect(countdown.houseRules(scenarioOf({ houseRules }))).toEqual([
    { rule: 'C3', text: 'A deck has no jokers, not 2.' },
    { rule: 'C13', text: 'Runs are 2D6, not 3D6.' },
    { rule: 'C12', text: 'Pins wear off: as each turn starts, every soldier loses up to 1 pin.' },
    { rule: 'C23', text: 'An objective is held from within 6", not 3".' },
    { rule: 'C20', text: 'The mg flips 2 cards, not 3 cards; it gives a missed target 2 pins, not 3 pins.' },
    {
      rule: 'C16',
      text: 'The carbine is a new weapon: a rifle that has a range of 12.5" and shoots with leeway +1.',
    },
    { rule: 'C16', text: "The musket is a new weapon: the same as the rulebook's rifle." },
  ]);
});
