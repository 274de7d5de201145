import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RANKS } from '../../../../src/engine/chance/cards.ts';
import { judge } from '../../../../src/engine/game/decide.ts';
import { choicesOf } from '../../../../src/engine/game/options.ts';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import { scenarios } from '../generated.ts';
import { charge, pass, place, rally, shoot, skirmish, unjam, playedBy } from '../skirmish.ts';

function everyListableCommand(game) {
  const ids = game.state.soldiers.map(({ id }) => id);
  return [
    { type: 'deploy' },
    pass(),
    ...RANKS.map((rank) => pass(rank)),
    ...ids.flatMap((id) => [
      unjam(id),
      rally(id),
      ...ids.flatMap((target) => [shoot(id, target), charge(id, target)]),
    ]),
    { type: 'concede' },
  ];
}

function forEachPosition(check) {
  const property = fc.property(scenarios, fc.nat(), (scenario, seed) => {
    for (const { before } of playedBy(['random', 'greedy'], scenario, seed))
      for (const side of countdown.sides(scenario)) check(before, side);
  });
  fc.assert(property, { seed: 2, numRuns: 25 });
}

test('the options are exactly the legal commands that can be listed', () => {
  const sorted = (commands) => commands.map((command) => JSON.stringify(command)).sort();
  forEachPosition((game, side) => {
    const legal = everyListableCommand(game).filter((command) => !judge(game, side, command));
    expect(sorted(choicesOf(game, side).options.map(({ command }) => command))).toEqual(sorted(legal));
  });
});

test('each form fits its schema, and its bounds give a legal command', () => {
  forEachPosition((game, side) => {
    for (const form of choicesOf(game, side).forms) {
      expect(countdown.schemas.form.parse(form)).toEqual(form);
      const command = {
        deploy: { type: 'deploy' },
        run: { type: 'run', soldier: form.soldier, to: form.from },
        place: place(form.maxDistance),
      }[form.type];
      expect(judge(game, side, command)).toBeUndefined();
    }
  });
});

test('there is a run form for each soldier who has not acted, with his odds and dice', () => {
  const game = skirmish({ british: { b1: [2, 2], b2: [5, 2] }, marks: { b1: { activated: true } } });
  expect(choicesOf(game, 'british').forms).toMatchObject([
    {
      type: 'run',
      soldier: 'b2',
      dice: { success: 3, failure: 1 },
      maxDistance: 18,
      odds: { success: 24 / 54 },
    },
  ]);
});
