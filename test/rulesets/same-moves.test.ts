import { expect, test } from 'vitest';
import { builtInScenarios } from '../../src/app/scenarios/built-in.ts';
import { quickChance, quickRandom } from '../../src/engine/chance/chance.ts';
import { sha256 } from '../../src/engine/record/digest.ts';
import { botGame, playOut } from '../../src/engine/simulation/playout.ts';

function digestOf(id, bots) {
  const { ruleset, scenario } = builtInScenarios.get(id);
  const { game } = botGame(ruleset, scenario, bots);
  const decisions = [...playOut(game, quickChance(quickRandom('deal')), quickRandom('bots'))];
  return sha256(JSON.stringify(decisions.map(({ facts }) => facts))).slice(0, 16);
}

// These are the digests of 0.2.0's events. Making a bot faster must not change them, though making it better may.
test.for([
  ['orchard-farm', ['tactician', 'tactician'], '966d15002eee4cae'],
  ['pagoda-hill', ['greedy', 'tactician'], 'e694b9e31e7f5939'],
  ['hamlet-sweep', ['tactician'], 'd35ca25f6d47f17c'],
  ['river-crossing', ['tactician'], '86dd2415c1ea5997'],
  ['firebase-kestrel', ['greedy'], 'd8fe21eb22229a36'],
])('in %s, %s play as they did in 0.2.0, and again once their caches are filled', ([id, bots, digest]) => {
  expect([digestOf(id, bots), digestOf(id, bots)]).toEqual([digest, digest]);
});
