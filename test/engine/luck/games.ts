import { expect } from 'vitest';
import { everyFall } from '../../../src/engine/analysis/outcomes.ts';
import { fairDeal, quickRandom } from '../../../src/engine/chance/chance.ts';
import { stepsByCommand } from '../../../src/engine/commentary/history.ts';
import { decide } from '../../../src/engine/game/decide.ts';
import { headOf } from '../../../src/engine/game/game.ts';
import { open, seat } from '../../../src/engine/game/seats.ts';
import { sightOf } from '../../../src/engine/game/secrets.ts';
import { successesIn } from '../../../src/engine/luck/report.ts';
import { chain } from '../../../src/engine/record/chain.ts';
import { sha256 } from '../../../src/engine/record/digest.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { NOON } from '../../support/cases.ts';

/** The trials of the events of one command, which was made in `game`. */
export function trialsIn(game, facts) {
  const events = facts.map((fact, index) => ({ ...fact, seq: index + 1 }));
  return stepsByCommand(game, events).flatMap((steps) => game.ruleset.trials(steps));
}

/**
 * Plays a command with every card and die that could come. Each trial's chances must be the shares of the ways that
 * reach it with the same cards before it. It gives the kinds of trial that it met.
 */
export function expectExactTrials(game, side, command) {
  const falls = everyFall((chance) => decide(game, { side, command }, chance, NOON).facts, 1e6);
  const reached = new Map();
  for (const { probability, value: facts } of falls)
    for (const trial of trialsIn(game, facts)) {
      // The initiative's trial has the seq of the event after its die.
      const before = facts.slice(0, trial.seq - (facts[trial.seq - 1].type === 'initiative-won' ? 2 : 1));
      const key = JSON.stringify(before);
      if (!reached.has(key)) reached.set(key, []);
      reached.get(key).push({ ...trial, weight: probability });
    }

  for (const ways of reached.values()) {
    const weightOf = (some) => some.reduce((sum, { weight }) => sum + weight, 0);
    const [{ chances, expected, text }] = ways;
    const shares = chances.map(
      (_, count) => weightOf(ways.filter(({ actual }) => actual === count)) / weightOf(ways),
    );
    expect(shares, text).toEqual(chances.map((chance) => expect.closeTo(chance, 9)));
    expect(shares.reduce((mean, share, count) => mean + share * count, 0)).toBeCloseTo(expected, 9);
    expect(ways.every((way) => way.expected === expected && way.probability > 0)).toBe(true);
  }
  return [...new Set([...reached.values()].map(([{ kind }]) => kind))].sort();
}

const choiceOf = (bot, game, side, random) => game.ruleset.bots[bot].choose(sightOf(game, side), random);

export const honest = (game, side, random) => choiceOf('greedy', game, side, random);

/** Knows the seed, and looks for something else to do when the cards for the move that it wanted are bad. */
export function foreseeing(game, side, random, chance) {
  const wanted = honest(game, side, random);
  for (let tries = 0; tries < 6; tries++) {
    const command = tries === 0 ? wanted : choiceOf('random', game, side, random);
    const trials = trialsIn(game, decide(game, { side, command }, chance, NOON).facts);
    const { actual, expected } = successesIn(
      trials.filter((trial) => trial.side === side && trial.kind === 'attempt'),
    );
    if (actual >= expected) return command;
  }
  return wanted;
}

/** A whole seeded game, and its record. `players` are `[id, strategy]`, in the order of the scenario's sides. */
export function seededGame(scenario, gameId, players) {
  const ruleset = findRuleset(scenario.ruleset, 1);
  const seed = sha256(`seed of ${gameId}`);
  const [chance, random] = [fairDeal(seed), quickRandom(gameId)];
  const writer = open(
    gameId,
    ruleset,
    {
      ruleset: ruleset.id,
      rulesVersion: 1,
      scenario,
      chance: 'seeded',
      commitment: sha256(seed),
      visibility: 'public',
      rated: false,
      clock: null,
      competition: null,
      createdBy: players[0][0],
      reservations: [],
    },
    NOON,
  );
  const sides = ruleset.sides(scenario);
  const events = [];
  const commit = ({ game, facts }) => {
    events.push(...chain(gameId, game.head, facts, NOON, () => '0'.repeat(32)));
    return { ...game, head: headOf(events.at(-1)) };
  };
  let game = commit(
    seat(
      writer,
      sides.map((side, index) => ({ side, playerId: players[index][0], bot: null })),
    ),
  );
  for (let [side] = game.toAct; side; [side] = game.toAct) {
    const command = players[sides.indexOf(side)][1](game, side, random, chance);
    game = commit(decide(game, { side, command }, chance, NOON));
  }
  return { game, events, record: { format: 1, gameId, events } };
}
