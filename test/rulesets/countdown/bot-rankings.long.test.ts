import { expect, test } from 'vitest';
import { scenarioFile } from '../../support/cases.ts';
import { playedBy } from './skirmish.ts';

/** Of games played with sides swapped, how many the first bot won. */
function wins(bot, opponent, games) {
  const scenario = scenarioFile('orchard-farm');
  return Array.from({ length: games }, (_, seed) => {
    const { game } = [...playedBy(seed % 2 ? [opponent, bot] : [bot, opponent], scenario, seed)].at(-1);
    return game.result.winner === scenario.sides[seed % 2].id;
  }).filter(Boolean).length;
}

test('greedy beats random at Orchard Farm', () => {
  expect(wins('greedy', 'random', 40)).toBeGreaterThanOrEqual(38);
});

test('the tactician beats greedy at Orchard Farm', () => {
  expect(wins('tactician', 'greedy', 30)).toBeGreaterThanOrEqual(20);
});
