import { expect } from 'vitest';
import { z } from 'zod';
import { reported } from '../../../src/engine/chance/chance.ts';
import { decide, judge } from '../../../src/engine/game/decide.ts';
import { fold } from '../../../src/engine/game/game.ts';
import { lessUndone } from '../../../src/engine/game/undo.ts';
import { reviewFields } from '../../../src/engine/review/result.ts';
import { botGame, NEVER } from '../../../src/engine/simulation/playout.ts';
import { playSimulated } from '../../../src/engine/simulation/simulation.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { checkScenario } from '../../../src/rulesets/scenarios.ts';

const numbered = (facts) =>
  facts.map((fact, index) => ({ secret: null, ...fact, seq: index + 1, at: NEVER }));

/** The whole log of a game between bots, who sit in scenario order. */
export function botLog(document, bots, seed) {
  const { ruleset, scenario } = checkScenario(document).value;
  const facts = [...botGame(ruleset, scenario, bots).facts];
  playSimulated(ruleset, { scenario, bots, seed: String(seed) }, 0, {
    onFacts: (more) => facts.push(...more),
  });
  return numbered(facts);
}

/** The whole log of a game with real cards. Each step is `[command, { side, cards, dice }]`. */
export function scriptedLog(document, steps) {
  const { ruleset, scenario } = checkScenario(document).value;
  const start = botGame(ruleset, scenario, []);
  const facts = [...start.facts];
  let { game } = start;
  for (const [command, { side = game.toAct[0], cards = [], dice = [] } = {}] of steps) {
    const decision = decide(game, { side, command }, reported(cards, dice), NEVER);
    if (decision.refusal) throw new Error(decision.refusal.detail);
    facts.push(...decision.facts);
    game = decision.game;
  }
  return numbered(facts);
}

/** What holds of every review. */
export function expectSound(review, events) {
  const standing = lessUndone(events);
  const { ruleset, result } = fold('', standing, findRuleset);
  expect(z.strictObject(reviewFields(ruleset.schemas.command)).parse(review)).toEqual(review);
  const { commands, sides } = review;
  const declared = standing.filter(({ type }) => type === 'declared');
  expect(commands.map(({ seq }) => seq)).toEqual(declared.map(({ seq }) => seq));

  commands.forEach(({ seq, side, command, before, chosen, after, best, cost, mark, reason }, index) => {
    const next = commands[index + 1];
    if (next) expect(next.before).toBe(after);
    for (const chance of [before, chosen, after, cost]) expect(chance >= 0 && chance <= 1).toBe(true);
    const own = standing.filter((event) => event.seq >= seq && event.seq < (next?.seq ?? Infinity));
    if (!own.some(({ type }) => type === 'card-flipped' || type === 'die-rolled')) expect(chosen).toBe(after);
    if (cost === 0) expect({ best, mark, reason }).toEqual({ best: command, mark: null, reason: null });
    else {
      const earlier = standing.filter((event) => event.seq < seq);
      expect(judge(fold('', earlier, findRuleset), side, best)).toBeUndefined();
      expect(reason).toMatch(/\d%/);
    }
  });
  if (result.reason !== 'timed-out')
    expect(commands.at(-1).after).toBe(
      result.winner === null ? 0.5 : Number(result.winner === sides[0].side),
    );
  expect(review.summary).toMatch(/^The .*\.$/);
  expect(review.summary).not.toMatch(/undefined|NaN/);
}
