import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quickRandom } from '../../../src/engine/chance/chance.ts';
import { sightOf } from '../../../src/engine/game/secrets.ts';
import { botMove } from '../../../src/engine/simulation/playout.ts';
import { playSimulated } from '../../../src/engine/simulation/simulation.ts';
import { checkScenario } from '../../../src/rulesets/scenarios.ts';
import { houseRuled as countdown } from '../../rulesets/countdown/generated.ts';
import { shoot, skirmish } from '../../rulesets/countdown/skirmish.ts';
import { houseRuled as grasshoppers } from '../../rulesets/grasshoppers/generated.ts';

const TWO_TARGETS = { phase: '2', german: { g1: [2, 19], g2: [20, 22] } };

const masterIn = (game, sight = sightOf(game, 'british')) =>
  botMove(game.ruleset, 'master', sight, quickRandom('master'));

test("the master overrules the tactician where the judge clearly disagrees, and otherwise plays the tactician's move", () => {
  const game = skirmish(TWO_TARGETS);
  const judgedBy = (chance) => ({ ...game, ruleset: { ...game.ruleset, judge: { chance } } });
  expect(masterIn(judgedBy(() => 0.5))).toEqual(shoot('b1', 'g1'));
  expect(masterIn(judgedBy(({ state }) => Number(!state.soldiers[2].alive)))).toEqual(shoot('b1', 'g2'));
});

test('it makes the same move from a view that has been through JSON', () => {
  const game = skirmish(TWO_TARGETS);
  expect(masterIn(game, JSON.parse(JSON.stringify(sightOf(game, 'british'))))).toEqual(masterIn(game));
});

test.each(Object.entries({ countdown, grasshoppers }))(
  'it plays %s to the end under house rules, with no illegal move',
  (_name, generated) => {
    for (const document of fc.sample(generated, { seed: 1, numRuns: 2 })) {
      const { ruleset, scenario } = checkScenario(document).value;
      expect(playSimulated(ruleset, { scenario, bots: ['master'], seed: '' }, 0).commands).toBeGreaterThan(1);
    }
  },
);
