import { expect, test } from 'vitest';
import { Lookahead } from '../../../src/engine/analysis/lookahead.ts';
import { errorOf, meanOf } from '../../../src/engine/analysis/sampling.ts';
import { quickRandom } from '../../../src/engine/chance/chance.ts';
import { run, shoot, skirmish } from '../../rulesets/countdown/skirmish.ts';

/** A position under a judge that is plain enough to work out by hand. */
function judgedBy(chance, setting) {
  const game = skirmish(setting);
  return { ...game, ruleset: { ...game.ruleset, judge: { chance: ({ state }) => chance(state.soldiers) } } };
}

const lookahead = (game, seed = '') => new Lookahead(game, 'british', quickRandom(String(seed)));

test('an expectation over few cards is exact', () => {
  // A nine or better kills, which is 24 of the 54 cards.
  expect(lookahead(judgedBy(() => 0)).expected(shoot('b1', 'g1'), 54)).toBeCloseTo(24 / 54, 12);
});

test('an expectation over many dice is sampled without bias', () => {
  const game = judgedBy(([{ at }]) => (at.x - 2) / 20, { deck: ['AS', '2S'] });
  const means = Array.from({ length: 100 }, (_, seed) =>
    lookahead(game, seed).expected(run('b1', [22, 2]), 8),
  );
  expect(errorOf(means)).toBeLessThan(0.005);
  expect(Math.abs(meanOf(means) - (10.5 + 3.5) / 2 / 20)).toBeLessThan(3 * errorOf(means));
});

test('it finds the better target, and by how much', () => {
  const game = judgedBy((soldiers) => Number(!soldiers[1].alive), { german: { g1: [2, 19], g2: [20, 22] } });
  const better = lookahead(game).improve(shoot('b1', 'g2'), [], 540);
  expect(better.command).toEqual(shoot('b1', 'g1'));
  expect(better.gain).toBeCloseTo(24 / 54, 1);
  expect(lookahead(game).improve(shoot('b1', 'g1'), [], 540)).toBeUndefined();
});

test('the luckiest of many equal rivals does not seem clearly better', () => {
  const noise = quickRandom('judge');
  const { ruleset, ...rest } = judgedBy(() => noise());
  const game = { ...rest, ruleset: { ...ruleset, coach: { alternatives: () => [] } } };
  const ideas = Array.from({ length: 20 }, (_, index) => run('b1', [index + 0.5, 12]));
  const found = Array.from({ length: 40 }, (_, seed) =>
    lookahead(game, seed).improve(run('b1', [21, 12]), ideas, 80),
  );
  expect(found.filter((better) => better?.gain > 2 * better?.error).length).toBeLessThan(5);
});
