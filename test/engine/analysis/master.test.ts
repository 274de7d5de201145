import { expect, test } from 'vitest';
import { quickRandom } from '../../../src/engine/chance/chance.ts';
import { sightOf } from '../../../src/engine/game/secrets.ts';
import { botMove } from '../../../src/engine/simulation/playout.ts';
import { shoot, skirmish } from '../../rulesets/countdown/skirmish.ts';

/** The game's last shot, `points` behind. The near target is nearly sure, and the far one is worth more. */
const lastShot = (points) =>
  skirmish({
    turns: 1,
    phase: '2',
    british: { b1: [2, 2], b2: [9, 2, { points }] },
    german: { g1: [2, 19, { points: 2 }], g2: [20, 22, { points: 3 }] },
    marks: { b2: { alive: false }, g1: { activated: true }, g2: { activated: true } },
  });

const moveOf = (bot, game, sight = sightOf(game, 'british')) =>
  botMove(game.ruleset, bot, sight, quickRandom('bot'));

test('the master plays for the result, where the tactician plays for points', () => {
  expect(moveOf('tactician', lastShot(3))).toEqual(shoot('b1', 'g1'));
  expect(moveOf('master', lastShot(3))).toEqual(shoot('b1', 'g2'));
});

test("it keeps the tactician's move when no other is better", () => {
  expect(moveOf('master', lastShot(1))).toEqual(shoot('b1', 'g1'));
});

test('it makes the same move from a view that has been through JSON', () => {
  const game = skirmish({ german: { g1: [2, 19], g2: [20, 22] } });
  const sight = JSON.parse(JSON.stringify(sightOf(game, 'british')));
  expect(moveOf('master', game, sight)).toEqual(moveOf('master', game));
});
