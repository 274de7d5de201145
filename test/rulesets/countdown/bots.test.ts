import { expect, test } from 'vitest';
import { quickRandom } from '../../../src/engine/chance/chance.ts';
import { sightOf } from '../../../src/engine/game/secrets.ts';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { scenarioFile } from '../../support/cases.ts';
import { block, pass, playedBy, point, scenarioOf, shoot, skirmish } from './skirmish.ts';

const choice = (bot, game, side = 'british') =>
  countdown.bots[bot].choose(sightOf(game, side), quickRandom('bot'));

test('greedy waits for fair odds, and then takes the likeliest kill', () => {
  const german = { g1: [20, 20], g2: [2, 18] };
  expect(choice('greedy', skirmish({ german, phase: 'A' }))).toEqual(pass('6'));
  expect(choice('greedy', skirmish({ german, phase: '6' }))).toEqual(shoot('b1', 'g2'));
});

test('the tactician fires early in a duel, but waits for the twos when nobody can answer', () => {
  expect(choice('tactician', skirmish({ phase: '7' }))).toEqual(shoot('b1', 'g1'));
  expect(choice('tactician', skirmish({ phase: '7', marks: { g1: { activated: true } } }))).toEqual(
    pass('2'),
  );
});

test.each(['greedy', 'tactician'])('%s finds its way round a wall to an objective', (bot) => {
  const scenario = scenarioOf({
    turns: 5,
    german: { g1: [23, 23] },
    terrain: [block('solid', 0, 6, 10, 7), block('solid', 20, 20, 24, 21), block('solid', 20, 20.5, 21, 24)],
    objectives: [{ id: 'well', at: point([2, 12]), points: 3 }],
  });
  expect([...playedBy([bot, 'random'], scenario, 1)].at(-1).game.result.winner).toBe('british');
});

test('a bot makes the same move from a view that has been through JSON, with nothing remembered', () => {
  for (const { before, facts } of [
    ...playedBy(['tactician', 'greedy'], scenarioFile('battery-raid'), 1),
  ].slice(0, 25)) {
    const { side, command } = facts[0].data;
    const { bot } = before.seats.find((seat) => seat.side === side);
    const sight = JSON.parse(JSON.stringify(sightOf(before, side)));
    expect(countdown.bots[bot].choose(sight, quickRandom(''))).toEqual({ ...command, ...facts[0].secret });
  }
});
