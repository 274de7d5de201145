import { expect, test } from 'vitest';
import { quickRandom } from '../../../src/engine/chance/chance.ts';
import { LuckAudit } from '../../../src/engine/luck/audit.ts';
import { addLuck, luckIn, measured } from '../../../src/engine/luck/player-luck.ts';
import { trialOf } from '../../../src/engine/luck/trial.ts';

const attempt = (chance, succeeds, side = 'red') =>
  trialOf({ seq: 1, side, kind: 'attempt' }, chance, { succeeds, text: '' });
const seatsOf = (red, blue) => [
  { side: 'red', playerId: red, bot: null },
  { side: 'blue', playerId: blue, bot: null },
];

test("under a fair deal, each theory's likelihood ratio averages exactly 1, whoever's trial it is", () => {
  const chances = [0.6, 0.25, 0.149, 0.001];
  for (const side of ['red', 'blue'])
    for (const kind of ['attempt', 'follow-up', 'circumstance']) {
      const ratios = chances.map((_, actual) => luckIn([{ side, kind, chances, actual }], ['red']).logRatios);
      const means = ratios[0].map((_, theory) =>
        chances.reduce((mean, chance, actual) => mean + chance * Math.exp(ratios[actual][theory]), 0),
      );
      expect(means).toEqual(means.map(() => expect.closeTo(1, 12)));
    }
});

test('one long shot is never called rarer than it is', () => {
  for (const chance of [0.5, 0.1, 1 / 54, 1e-4])
    expect(measured(luckIn([attempt(chance, true)], ['red'])).probability).toBeGreaterThanOrEqual(chance);
});

test('no trials, and bad luck, are not unlikely', () => {
  expect(measured(luckIn([], ['red'])).probability).toBe(1);
  expect(measured(luckIn(Array(200).fill(attempt(0.5, false)), ['red'])).probability).toBe(1);
});

test('70 successes where 43.5 were due are flagged in a club of 30, and the opponent is not', () => {
  const audit = new LuckAudit();
  const trials = Array.from({ length: 100 }, (_, index) => attempt(0.435, index < 70));
  audit.addGame('the game', seatsOf('cheat', 'victim'), trials);
  for (let game = 0; game < 14; game++) audit.addGame(`game ${game}`, seatsOf(`a${game}`, `b${game}`), []);
  const { players } = audit.findings();
  expect(players).toHaveLength(30);
  expect(players.filter(({ flagged }) => flagged)).toMatchObject([
    { playerId: 'cheat', actual: 70, expected: expect.closeTo(43.5) },
  ]);
  expect(players[0].adjustedProbability).toBeCloseTo(players[0].probability * 30, 12);
});

test('one who only leaves the bad cards to the opponent is flagged too', () => {
  const audit = new LuckAudit();
  const trials = Array.from({ length: 100 }, (_, index) => [
    attempt(0.5, index % 2 === 0),
    attempt(0.5, index % 10 === 0, 'blue'),
  ]);
  audit.addGame('the game', seatsOf('cheat', 'victim'), trials.flat());
  expect(audit.findings().players).toMatchObject([{ playerId: 'cheat', flagged: true }, { flagged: false }]);
});

test('honest players who choose their odds, and stop when they look luckiest, look no luckier than it says', () => {
  const random = quickRandom('honest');
  const luckiest = Array.from({ length: 1000 }, () => {
    let luck = luckIn([], ['red']);
    let least = 1;
    for (let trial = 0; trial < 60; trial++) {
      const chance = luck.actual > luck.expected ? 0.4 : 0.05;
      luck = addLuck(luck, luckIn([attempt(chance, random() < chance)], ['red']));
      least = Math.min(least, measured(luck).probability);
    }
    return least;
  });
  for (const claimed of [0.2, 0.05, 0.01])
    expect(luckiest.filter((least) => least <= claimed).length).toBeLessThanOrEqual(claimed * 1000);
  expect(luckiest.filter((least) => least <= 0.2).length).toBeGreaterThan(20);
});
