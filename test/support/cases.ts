import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { reported } from '../../src/engine/chance/chance.ts';
import { decide } from '../../src/engine/game/decide.ts';
import { botGame } from '../../src/engine/simulation/playout.ts';

export const NOON = '2026-01-02T12:00:00.000Z';

export function scenarioFile(id) {
  return JSON.parse(readFileSync(new URL(`../../scenarios/${id}.json`, import.meta.url), 'utf8'));
}

/** Games with known right answers, from a separate implementation of the rulebooks. */
export function casesIn(file) {
  const text = readFileSync(new URL(`../cases/${file}`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Soldiers and units are matched by id, whatever their order. */
function byId(game) {
  const keyed = (value) =>
    Array.isArray(value) && value[0]?.id ? value.toSorted((a, b) => (a.id < b.id ? -1 : 1)) : value;
  const state = Object.fromEntries(
    Object.entries(game.state ?? {}).map(([field, value]) => [field, keyed(value)]),
  );
  return { ...game, state };
}

export function expectGame(game, expected, where) {
  expect(byId(game), where).toMatchObject(byId(expected));
}

/** Plays one case through the engine alone. */
export function playCase(ruleset, { scenario, steps }) {
  const parsed = ruleset.schemas.scenario.parse(scenario);
  expect(ruleset.faults(parsed)).toEqual([]);
  let { game } = botGame(ruleset, parsed, []);
  steps.forEach(({ request, refused, expect: expected }, index) => {
    const where = `step ${index}: ${JSON.stringify(request)}`;
    const command = ruleset.schemas.command.parse(request.command);
    const decision = decide(
      game,
      { side: request.side, command },
      reported(request.cards ?? [], request.dice ?? []),
      NOON,
    );
    if (refused) return expect(decision.refusal?.rule, where).toBeDefined();
    expect(decision.refusal, where).toBeUndefined();
    game = decision.game;
    const { status, toAct, result } = game;
    expectGame({ status, toAct, result, state: ruleset.view(game, ruleset.sides(parsed)) }, expected, where);
  });
}
