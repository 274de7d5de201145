import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { houseRuled, scenarios } from './generated.ts';
import {
  block,
  charge,
  flips,
  given,
  pass,
  rolls,
  run,
  shoot,
  skirmish,
  playedBy,
  stepsOf,
} from './skirmish.ts';

const evans = (more) => ({ b1: [2, 2, { name: 'Evans', ...more }], b2: [20, 2] });
const weber = (more) => ({ g1: [2, 12, { name: 'Weber', ...more }], g2: [20, 20] });

function told(setting, command, ...chance) {
  const play = given(skirmish({ british: evans(), german: weber(), ...setting })).when(command, ...chance);
  return play.steps().map(countdown.words.commentary).join(' ');
}

test('a shot is told as a wargamer would say it', () => {
  expect(told({ terrain: [block('light', 0, 8, 5, 9)] }, shoot('b1', 'g1'), flips('KH'))).toBe(
    'Nines. Evans fires at Weber, in cover, needing a black 9. King of hearts: Weber is pinned.',
  );
});

test('a burst is told card by card', () => {
  expect(told({ british: evans({ weapon: 'mg' }) }, shoot('b1', 'g1'), flips('KH', '2C', 'XR'))).toBe(
    "Nines. Evans fires at Weber, in the open, needing a 9 on any of 3 cards. King of hearts: on target. 2 of clubs: wide. Red joker: a stoppage. Evans's weapon jams.",
  );
});

test('a wound is told with both its cards', () => {
  expect(told({ options: { edition: 'revised' } }, shoot('b1', 'g1'), flips('KH', '5S'))).toBe(
    'Nines. Evans fires at Weber, in the open, needing a 9. King of hearts: a hit. 5 of spades for the wound: Weber takes 5 wounds.',
  );
});

test('a run is told with its dice', () => {
  expect(told({ phase: '8' }, run('b1', [14, 2]), flips('10D'), rolls(2, 3, 4))).toBe(
    'Eights. Evans runs for (14, 2), 12" away, needing an 8. 10 of diamonds: he is away. He rolls a 2. Then a 3. And a 4, for 9". Evans moves 9" to (11, 2).',
  );
});

test('a run is told by the terrain that it ends in, or beside', () => {
  const ran = (piece) => told({ terrain: [piece] }, run('b1', [14, 2]), flips('10D'), rolls(2, 3, 4));
  expect(ran({ ...block('light', 10, 0, 16, 4), id: 'north-orchard-2' })).toMatch(
    /runs for the north orchard, .* moves 9" into the north orchard\.$/,
  );
  expect(ran({ ...block('heavy', 10, 3, 12, 5), id: 't1' })).toMatch(
    /runs for \(14, 2\), .* moves 9" up to the heavy cover\.$/,
  );
});

test('a charge at a gurkha is told to its end', () => {
  expect(
    told({ german: weber({ traits: ['gurkha'] }) }, charge('b1', 'g1'), flips('10D', '2S'), rolls(5, 5)),
  ).toBe(
    'Nines. Evans charges Weber, 10" away, needing a 9. 10 of diamonds: in he goes. He rolls a 5. And a 5, for 10". Evans rushes 9" to (2, 11). 2 of spades for the gurkha: he is quick enough. Evans is cut down by Weber.',
  );
});

test('a charge that does not reach is said to fall short', () => {
  expect(told({}, charge('b1', 'g1'), flips('10D'), rolls(4, 4))).toMatch(
    /for 8"\. Evans rushes 8" to \(2, 10\), and falls short\.$/,
  );
});

test('a reader who has the secret is told what a pass waits for', () => {
  expect(told({}, pass('4'))).toBe('Nines. A secret order: wait for fours. The British side passes.');
  expect(told({}, pass())).toBe('Nines. The British side passes.');
});

test('soldiers who share a name are told apart by side, or else by id', () => {
  const name = 'Rifleman';
  const setting = { british: evans({ name }), german: { g1: [2, 12, { name }], g2: [20, 20, { name }] } };
  expect(told(setting, shoot('b1', 'g1'), flips('KH'))).toContain('British Rifleman fires at Rifleman (g1),');
});

test('every kind of event happens, fits its schema, and has a sentence', () => {
  const unseen = new Set(Object.keys(countdown.schemas.events));
  const sample = [
    ...fc.sample(scenarios, { seed: 4, numRuns: 80 }),
    ...fc.sample(houseRuled, { seed: 4, numRuns: 25 }),
  ];
  for (const [seed, scenario] of sample.entries()) {
    for (const { before, facts } of playedBy(['tactician', 'greedy'], scenario, seed)) {
      for (const step of stepsOf(before, facts)) {
        const { type, data } = step.event;
        countdown.schemas.events[type]?.parse(data);
        expect(countdown.words.commentary(step)).toMatch(/^(?!.*(undefined|NaN|null)).+[.:]$/);
        unseen.delete(type);
      }
    }
  }
  expect([...unseen]).toEqual([]);
});
