import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { selfPlay } from '../../scripts/judge/self-play.ts';
import { seenBy } from '../../src/engine/analysis/supposed.ts';
import { winningChance } from '../../src/engine/analysis/winning-chance.ts';
import { sightOf } from '../../src/engine/game/secrets.ts';
import { botGame } from '../../src/engine/simulation/playout.ts';
import { currentRulesets } from '../../src/rulesets/index.ts';
import { largestScenario } from './countdown/generated.ts';
import { largest } from './grasshoppers/generated.ts';

const LARGEST = { countdown: largestScenario(), grasshoppers: largest() };

const atRandom = (game, side, random) => game.ruleset.bots.random.choose(sightOf(game, side), random);

for (const ruleset of currentRulesets) {
  const { scenarios, houseRuled = scenarios } = await import(`./${ruleset.id}/generated.ts`);

  describe(`the judge of ${ruleset.title}`, () => {
    const games = fc
      .sample(houseRuled, { seed: 30, numRuns: 25 })
      .map((scenario, index) => selfPlay({ ruleset, scenario }, String(index), atRandom));
    const positions = games.flatMap((game) => game.positions.filter((_, index) => index % 4 === 0));
    const firstSide = (game) => game.seats[0].side;

    test('gives the two sides chances that sum to 1, with any scenario and house rules', () => {
      const largest = botGame(ruleset, LARGEST[ruleset.id] ?? games[0].end.scenario, []).game;
      for (const game of [...positions, largest]) {
        const chance = winningChance(game, firstSide(game));
        expect(chance).toBeGreaterThanOrEqual(0);
        expect(chance).toBeLessThanOrEqual(1);
        expect(winningChance(game, ruleset.opponentOf(game.state, firstSide(game)))).toBeCloseTo(
          1 - chance,
          12,
        );
      }
    });

    test('gives the same chance from only what the side could see', () => {
      for (const game of positions) {
        const side = firstSide(game);
        expect(winningChance(seenBy(game, [side]), side)).toBe(winningChance(game, side));
      }
    });

    test('is certain once there is a result', () => {
      const { end } = games[0];
      const side = firstSide(end);
      const wonBy = (winner) => winningChance({ ...end, result: { ...end.result, winner } }, side);
      expect([wonBy(side), wonBy(null), wonBy(ruleset.opponentOf(end.state, side))]).toEqual([1, 0.5, 0]);
    });
  });
}
