import { describe, expect, test } from 'vitest';
import { reviewGame } from '../../../src/engine/review/review.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { golden } from '../../golden/records.ts';
import { charge, deploy, pass, scenarioOf, shoot } from '../../rulesets/countdown/skirmish.ts';
import { expectSound, scriptedLog } from './logs.ts';

const concede = { type: 'concede' };
const DEPLOYED = [[deploy()], [deploy(), { dice: [1] }]];
const AT_TWOS = [...DEPLOYED, [pass('2')], [pass('2')]];

/** One turn on a bare table. */
const reviewOf = (steps, setting = {}) =>
  reviewGame(scriptedLog(scenarioOf({ turns: 1, ...setting }), steps), findRuleset);

const OUTNUMBERED = { british: { b1: [2, 2], b2: [5, 2], b3: [8, 2], b4: [11, 2], b5: [14, 2] } };

describe('a duel', () => {
  test('a shot that was sure enough is no fault, and its joker is bad luck', () => {
    const steps = [
      ...AT_TWOS,
      [shoot('b1', 'g1'), { cards: ['XR'] }],
      [shoot('g1', 'b1'), { cards: ['AS'] }],
    ];
    const { commands, sides, summary } = reviewOf(steps);
    expect(commands.at(-2)).toMatchObject({ text: 'b1 fires at g1', cost: 0, mark: null, reason: null });
    expect(commands.at(-2).chosen).toBeGreaterThan(52 / 54);
    expect(commands.at(-2).after).toBeLessThan(0.3);
    expect(sides[0].luck).toBeLessThan(-0.5);
    expect(summary).toMatch(/^The German side won, and the cards decided it .* turn 1 \("b1 fires at g1"\)/);
  });

  test('a hopeless charge is a blunder, and the reason gives the odds of the shot', () => {
    const steps = [
      ...AT_TWOS,
      [charge('b1', 'g1'), { cards: ['AS'], dice: [1, 1] }],
      [shoot('g1', 'b1'), { cards: ['KS'] }],
    ];
    const { commands, sides, summary } = reviewOf(steps);
    expect(commands.at(-2)).toMatchObject({
      best: shoot('b1', 'g1'),
      mark: 'blunder',
      reason: expect.stringMatching(/^Firing at g1 had a 96% chance of a kill; this charge had a 0% chance/),
    });
    expect(sides[0].blunders).toBe(1);
    expect(summary).toMatch(/choices decided it .*"b1 charges g1"/);
  });

  test('what a command was worth does not depend on the card that came', () => {
    const [hit, miss] = [
      [[shoot('b1', 'g1'), { cards: ['AS'] }]],
      [[shoot('b1', 'g1'), { cards: ['2S'] }], [concede]],
    ].map((steps) => reviewOf([...DEPLOYED, ...steps]).commands[2]);
    expect(hit.after).toBe(1);
    expect(miss).toEqual({ ...hit, after: miss.after });
  });

  test('a sealed pass is given whole', () => {
    expect(reviewOf([...AT_TWOS, [concede]]).commands[2]).toMatchObject({
      command: pass('2'),
      text: 'The British side passes until the twos',
    });
  });
});

describe('a concession', () => {
  test('of a won position is a blunder', () => {
    const { commands, summary } = reviewOf([...AT_TWOS, [concede]], OUTNUMBERED);
    expect(commands.at(-1)).toMatchObject({ chosen: 0, after: 0, mark: 'blunder', best: { type: 'shoot' } });
    expect(summary).toMatch(/the British side conceded with a \d\d% chance/);
  });

  test('of a lost position is not marked, though it is made out of turn', () => {
    const { commands } = reviewOf([...AT_TWOS, [concede, { side: 'german' }]], OUTNUMBERED);
    expect(commands.at(-1)).toMatchObject({ side: 'german', after: 1, mark: null, best: concede });
  });
});

test('a running game has no review', () => {
  expect(() => reviewOf(DEPLOYED)).toThrow('Only a finished game');
});

test.each(['countdown-1/take-backs', 'countdown-1/timeout', 'grasshoppers-1/concession'])(
  'the review of %s is sound',
  (name) => {
    const { events } = golden(name);
    expectSound(reviewGame(events, findRuleset), events);
  },
);

test('a review owes nothing to the seed, or to who played', () => {
  const { events } = golden('countdown-1/concession');
  const others = events.map((event) => {
    if (event.type === 'game-created') return { ...event, data: { ...event.data, commitment: 'other' } };
    if (event.type === 'seat-taken') return { ...event, data: { ...event.data, playerId: 'other' } };
    return event.type === 'game-finished' ? { ...event, data: { ...event.data, seed: null } } : event;
  });
  expect(reviewGame(others, findRuleset)).toEqual(reviewGame(events, findRuleset));
});
