import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckWith, FULL_DECK, RANKS } from '../../../../src/engine/chance/cards.ts';
import { decide } from '../../../../src/engine/game/decide.ts';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import { block, charge, flips, given, pass, run, shoot, skirmish } from '../skirmish.ts';

class Unscripted extends Error {
  constructor(readonly choices) {
    super();
  }
}

/** Every way that a command can go, with its chance, found by playing each card and die through the rules. */
function* outcomes(game, command, script = [], chance = 1) {
  let used = 0;
  const next = (choices) => {
    if (used === script.length) throw new Unscripted(choices);
    return script[used++];
  };
  const source = {
    seed: null,
    card: (_game, _deck, remaining) => next(remaining),
    die: (_game, sides, purpose) =>
      purpose === 'charge' ? next(Array.from({ length: sides }, (_, index) => index + 1)) : 1,
  };
  try {
    yield { chance, facts: decide(game, { side: 'british', command }, source, '').facts };
  } catch (error) {
    if (!(error instanceof Unscripted)) throw error;
    for (const choice of error.choices)
      yield* outcomes(game, command, [...script, choice], chance / error.choices.length);
  }
}

function expectExact(game, command) {
  const counted = { success: 0, failure: 0, joker: 0, kill: 0, death: 0 };
  for (const { chance, facts } of outcomes(game, command)) {
    const any = (matches) => facts.some(({ type, data }) => matches(type, data));
    const joker = any((_, data) => data.purpose === 'test' && data.card.startsWith('X'));
    const failed = any((type, data) => type === 'soldier-pinned' || data.cause?.startsWith('failed'));
    counted[joker ? 'joker' : failed ? 'failure' : 'success'] += chance;
    if (any((type, data) => type === 'soldier-killed' && data.soldier === command.target))
      counted.kill += chance;
    if (any((type, data) => type === 'soldier-killed' && data.soldier === command.soldier))
      counted.death += chance;
  }
  const odds = countdown.odds(game, 'british', command);
  for (const [name, chance] of Object.entries(counted)) expect(odds[name], name).toBeCloseTo(chance, 10);
}

const fighter = fc.record({
  weapon: fc.constantFrom('rifle', 'smg'),
  leeway: fc.constantFrom(0, 2),
  traits: fc.subarray(['gurkha']),
});

function situations(decks) {
  return fc
    .record({
      deck: decks,
      phase: fc.constantFrom(...RANKS),
      edition: fc.constantFrom('original', 'revised'),
      cover: fc.constantFrom('water', 'light', 'heavy'),
      range: fc.constantFrom(4, 8, 8.5, 13, 21),
      b1: fighter,
      g1: fighter,
      pins: fc.constantFrom(0, 1, 4),
      wounds: fc.constantFrom(0, 4, 11),
    })
    .map(
      ({ deck, phase, edition, cover, range, b1, g1, pins, wounds }) =>
        (more = {}, houseRules = {}) =>
          skirmish({
            deck: deck.filter((card) => deckWith(houseRules.jokers ?? 2).includes(card)),
            houseRules,
            phase,
            options: { edition },
            terrain: [block(cover, 0, 4, 5, 5)],
            british: { b1: [2, 2, { ...b1, ...more }] },
            german: { g1: [2, 2 + range, g1] },
            marks: { b1: { pins }, g1: { wounds } },
          }),
    );
}

const decksOf = (minLength, maxLength) => fc.subarray([...FULL_DECK], { minLength, maxLength });
const forAll = (decks, numRuns, check) =>
  fc.assert(fc.property(situations(decks), check), { seed: 1, numRuns });

test('the odds of a run or a shot match a full count of the cards that remain', () => {
  forAll(decksOf(2, 54), 30, (game) => {
    expectExact(game(), run('b1', [10, 2]));
    expectExact(game(), shoot('b1', 'g1'));
  });
});

test('the odds of a shot allow for a shuffle before either card', () => {
  forAll(decksOf(0, 1), 30, (game) => expectExact(game(), shoot('b1', 'g1')));
});

test('the odds of a machine gun match a full count of every three cards', () => {
  forAll(decksOf(3, 12), 30, (game) => expectExact(game({ weapon: 'mg' }), shoot('b1', 'g1')));
});

test('a machine gun with two cards left has the odds of a whole deck', () => {
  const oddsWith = (deck) =>
    countdown.odds(
      skirmish({ deck, british: { b1: [2, 2, { weapon: 'mg' }] } }),
      'british',
      shoot('b1', 'g1'),
    );
  expect(oddsWith(['AS', 'AC'])).toEqual(oddsWith(FULL_DECK));
  expect(oddsWith(['AS', 'AC']).joker).toBeCloseTo(1 - (52 * 51 * 50) / (54 * 53 * 52), 12);
});

test('the odds of a charge match a full count of the cards and dice, gurkhas included', () => {
  forAll(decksOf(1, 6), 30, (game) => expectExact(game(), charge('b1', 'g1')));
});

test('the odds of a weapon of several cards match a full count, with the card for the wound', () => {
  for (const cards of [2, 3]) {
    const houseRules = { jokers: 4 - cards, weapons: [{ id: 'bren', cards, leeway: cards - 3 }] };
    forAll(decksOf(4, 7), 15, (game) => expectExact(game({ weapon: 'bren' }, houseRules), shoot('b1', 'g1')));
  }
});

test.each([0, 1])(
  'the odds allow for a shuffle of a deck with %i jokers, before or after the test',
  (jokers) => {
    forAll(decksOf(0, 1), 6, (game) => expectExact(game({}, { jokers }), shoot('b1', 'g1')));
    const twoLeft = skirmish({
      deck: ['2C', 'AS'],
      options: { edition: 'revised' },
      houseRules: { jokers, weapons: [{ id: 'rifle', cards: 2 }] },
    });
    expectExact(twoLeft, shoot('b1', 'g1'));
  },
);

test.each(['D20', '2D4+1', '5D2+6'])('the odds of a charge of %s match a full count', (dice) => {
  forAll(decksOf(2, 4), 8, (game) => expectExact(game({}, { charge: dice }), charge('b1', 'g1')));
});

test('the odds say which card is needed, and why', () => {
  const needs = (setting, command) => countdown.odds(skirmish(setting), 'british', command).needs;
  expect(
    needs({ terrain: [block('heavy', 0, 8, 5, 9)], marks: { b1: { pins: 2 } } }, shoot('b1', 'g1')),
  ).toEqual({ rank: 'J', suits: 'spades', flips: 1, cover: 'heavy', closest: true });
  expect(needs({ phase: 'A', marks: { b1: { pins: 1 } } }, run('b1', [5, 5]))).toEqual({
    rank: null,
    suits: 'any',
    flips: 1,
    cover: null,
    closest: null,
  });
});

test('a command that flips no card has no odds, and is no trial', () => {
  expect(countdown.odds(skirmish(), 'british', pass())).toBeNull();
  expect(countdown.trials(given(skirmish()).when(pass()).steps())).toEqual([]);
});

test('a trial holds what the odds promised, what came, and how likely that was', () => {
  const trialOf = (card) => countdown.trials(given(skirmish()).when(shoot('b1', 'g1'), flips(card)).steps());
  expect(trialOf('KH')).toMatchObject([
    { seq: 1, side: 'british', expected: 24 / 54, actual: 1, probability: 24 / 54 },
  ]);
  expect(trialOf('XR')).toMatchObject([
    {
      actual: 0,
      probability: 2 / 54,
      text: 'b1 fires at g1, in the open, needing a 9. Red joker: the joker result.',
    },
  ]);
});
