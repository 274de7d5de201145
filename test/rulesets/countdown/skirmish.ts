import { expect } from 'vitest';
import { FULL_DECK } from '../../../src/engine/chance/cards.ts';
import { quickChance, quickRandom, reported } from '../../../src/engine/chance/chance.ts';
import { moments } from '../../../src/engine/commentary/history.ts';
import { decide } from '../../../src/engine/game/decide.ts';
import { isOnTable } from '../../../src/engine/game/game.ts';
import { botGame, playOut } from '../../../src/engine/simulation/playout.ts';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { NOON } from '../../support/cases.ts';
import { rectangle } from './generated.ts';

export const point = ([x, y]) => ({ x, y });

/** A piece of terrain: `block('solid', left, near, right, far)`. */
export const block = (kind, ...bounds) => ({ kind, outline: rectangle(...bounds) });
export const shape = (kind, ...corners) => ({ kind, outline: corners.map(point) });

/** A scenario on a 24" table. Each soldier is `id: [x, y]` or `id: [x, y, { ...fields }]`. */
export function scenarioOf({
  british = { b1: [2, 2] },
  german = { g1: [2, 20] },
  terrain = [],
  ...rest
} = {}) {
  const side = (id, name, near, force) => ({
    id,
    name,
    zone: rectangle(0, near, 24, near + 6),
    soldiers: Object.entries(force).map(([soldier, [x, y, more]]) => ({
      id: soldier,
      at: { x, y },
      ...more,
    })),
  });
  return {
    ruleset: 'countdown',
    name: 'Skirmish',
    table: { width: 24, depth: 24 },
    turns: 2,
    terrain: terrain.map((piece, index) => ({ id: `piece-${index}`, ...piece })),
    sides: [side('british', 'British', 0, british), side('german', 'German', 18, german)],
    ...rest,
  };
}

export function undeployed(setting) {
  const scenario = countdown.schemas.scenario.parse(scenarioOf(setting));
  expect(countdown.faults(scenario)).toEqual([]);
  return botGame(countdown, scenario, []).game;
}

/** Turn 1, with the British to declare. `marks` sets pins, wounds and jams, and `deck` the cards that remain. */
export function skirmish({ phase = '9', marks = {}, deck = FULL_DECK, ...setting } = {}) {
  const { game } = given(undeployed(setting)).when(deploy()).when(deploy(), rolls(1));
  const soldiers = game.state.soldiers.map((soldier) => ({ ...soldier, ...marks[soldier.id] }));
  return { ...game, decks: { main: deck }, state: { ...game.state, phase, soldiers } };
}

export const deploy = (places = {}) => ({
  type: 'deploy',
  positions: Object.entries(places).map(([soldier, at]) => ({ soldier, at: point(at) })),
});
export const run = (soldier, to) => ({ type: 'run', soldier, to: point(to) });
export const shoot = (soldier, target) => ({ type: 'shoot', soldier, target });
export const charge = (soldier, target) => ({ type: 'charge', soldier, target });
export const unjam = (soldier) => ({ type: 'unjam', soldier });
export const rally = (soldier) => ({ type: 'rally', soldier });
export const pass = (until) => (until ? { type: 'pass', until } : { type: 'pass' });
export const place = (distance) => ({ type: 'place', distance });

export const flips = (...cards) => ({ cards });
export const rolls = (...dice) => ({ dice });
export const by = (side) => ({ side });

export const event = (type, data = {}) => ({ type, data });
export const moved = (soldier, to) => event('soldier-moved', { soldier, to: point(to) });
export const pinned = (soldier, pins = 1) => event('soldier-pinned', { soldier, pins });
export const wounded = (soldier, wounds) => event('soldier-wounded', { soldier, wounds });
export const killed = (soldier) => event('soldier-killed', { soldier });
export const jammed = (soldier) => event('soldier-jammed', { soldier });
export const passed = (side, cause = 'declared') => event('side-passed', { side, cause });
export const phaseOf = (phase) => event('phase-started', { phase });
export const finished = (result) => event('game-finished', { result });

const PREAMBLE = new Set(['declared', 'soldier-activated', 'card-flipped', 'die-rolled', 'to-act']);

/** The steps that a ruleset is shown, for some events that follow `game`. */
export function stepsOf(game, facts) {
  const events = facts.map((fact, index) => ({ ...fact, seq: index + 1 }));
  return [...moments(game, events)].filter((step) => isOnTable(step.event));
}

/** Plays commands with reported chance, which must be used exactly. Each is by the side to act, unless `by` says. */
export function given(game, last = { facts: [] }) {
  const accepted = () => {
    expect(last.refusal).toBeUndefined();
    return chain;
  };
  const chain = {
    game,
    facts: last.facts,
    steps: () => stepsOf(last.before, last.facts),
    soldier: (id) => countdown.view(game, []).soldiers.find((each) => each.id === id),
    when(command, ...details) {
      accepted();
      const { side = game.toAct[0], cards = [], dice = [] } = Object.assign({}, ...details);
      const declaration = { side, command: countdown.schemas.command.parse(command) };
      const decision = decide(game, declaration, reported(cards, dice), NOON);
      return given(decision.game ?? game, { ...decision, before: game });
    },
    /** Every consequence of the last command, in order. */
    thenComes(...expected) {
      accepted();
      expect(last.facts.filter(({ type }) => !PREAMBLE.has(type))).toMatchObject(expected);
      return chain;
    },
    thenToAct(side) {
      accepted();
      expect(game.toAct).toEqual([side]);
      return chain;
    },
    thenRefused(code, rule) {
      expect(last.refusal).toEqual({ code, rule, detail: expect.stringMatching(/\w.*\.$/) });
      return given(game);
    },
  };
  return chain;
}

/** Each command of a game between bots, with the game before it. */
export function* playedBy(bots, scenario, seed) {
  const random = quickRandom(String(seed));
  let before = botGame(countdown, scenario, bots).game;
  for (const { game, facts } of playOut(before, quickChance(random), random)) {
    yield { before, game, facts };
    before = game;
  }
}
