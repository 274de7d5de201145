import { expect, test } from 'vitest';
import listChoices from '../../../../src/app/games/views/list-choices.ts';
import { builtInScenarios } from '../../../../src/app/scenarios/built-in.ts';
import { fairDeal, quickRandom } from '../../../../src/engine/chance/chance.ts';
import { choicesOf } from '../../../../src/engine/game/options.ts';
import { botGame, playOut } from '../../../../src/engine/simulation/playout.ts';

test.each([...builtInScenarios])(
  'a copy of a game of %s, as a thread gets it, has the same options',
  (_, { ruleset, scenario }) => {
    const start = botGame(ruleset, scenario, []).game;
    let moves = 0;
    for (const { game } of playOut(start, fairDeal('ab'.repeat(32)), quickRandom('cd'.repeat(16)))) {
      const [side] = game.toAct;
      if (!side || ++moves > 8) break;
      const copy = structuredClone({ ...game, ruleset: undefined, undoable: null });
      expect(listChoices({ game: copy, side })).toEqual(choicesOf(game, side));
    }
    expect(moves).toBeGreaterThan(0);
  },
);
