import { expect, test } from 'vitest';
import { builtInScenarios } from '../../src/app/scenarios/built-in.ts';
import { fairDeal, quickRandom } from '../../src/engine/chance/chance.ts';
import { sha256 } from '../../src/engine/record/digest.ts';
import { botGame, playOut } from '../../src/engine/simulation/playout.ts';

function line({ type, data, secret }) {
  const fields = Object.entries({ ...data, ...secret }).map(
    ([name, value]) => `${name}=${JSON.stringify(value).replaceAll('"', '')}`,
  );
  return `${type === 'declared' ? '' : '  '}${type} ${fields.join(' ')}`;
}

// A change of rules shows here as a diff. It then needs a new rules version, and `vitest run --update`.
test.for(['orchard-farm', 'hamlet-sweep'])('a seeded game of %s goes as it always has', async (id) => {
  const { ruleset, scenario } = builtInScenarios.get(id);
  const { game } = botGame(ruleset, scenario, ['random', 'random']);
  const decisions = [...playOut(game, fairDeal(sha256(id)), quickRandom(id))];
  const lines = decisions.flatMap(({ facts }) => facts.map(line));
  const board = ruleset.pictures.boardText(scenario, ruleset.view(decisions.at(-1).game, []));
  await expect(`${lines.join('\n')}\n\n${board}\n`).toMatchFileSnapshot(`playthroughs/${id}.txt`);
});
