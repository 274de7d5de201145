import { stepsByCommand } from '../commentary/history.ts';
import type { Fact, LoggedEvent } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import type { Action, ActivityReader, Casualty, Ruleset } from '../game/ruleset.ts';
import { botGame, NEVER } from './playout.ts';
import { playSimulated, type Played, type Simulation } from './simulation.ts';

/** What one side did with one weapon, or with one kind of action. */
export interface Usage {
  readonly side: string;
  readonly name: string;
  readonly times: number;
  /** Enemy men killed. */
  readonly kills: number;
  readonly effects: Action['effects'];
}

export interface Activity {
  readonly weapons: readonly Usage[];
  readonly actions: readonly Usage[];
  readonly casualties: readonly Casualty[];
}

/** A game of built-in bots, with what happened in it. */
export interface CountedGame extends Played, Activity {}

/** The game that a simulated log follows from. */
export function startOf(ruleset: Ruleset, scenario: Simulation['scenario']): Game {
  return botGame(ruleset, scenario, []).game;
}

/** Plays game `index` and keeps its events. They are never stored, so they have no seals or hashes. */
export function playLogged(
  ruleset: Ruleset,
  simulation: Simulation,
  index: number,
): { played: Played; events: LoggedEvent[] } {
  const facts: Fact[] = [];
  const played = playSimulated(ruleset, simulation, index, { onFacts: (more) => facts.push(...more) });
  const events = facts.map(({ type, data, secret }, place) => ({
    type,
    data,
    secret: secret ? { ...secret, salt: '' } : null,
    seq: place + 1,
    at: NEVER,
    sealed: null,
    hash: '',
  }));
  return { played, events };
}

/** Adds up the items that share a key. */
function merged<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  add: (a: Item, b: Item) => Item,
): Item[] {
  const totals = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    const total = totals.get(key);
    totals.set(key, total ? add(total, item) : item);
  }
  return [...totals.values()];
}

function totalled(usages: readonly Usage[]): Usage[] {
  return merged(
    usages,
    ({ side, name }) => JSON.stringify([side, name]),
    (a, b) => {
      const effects = { ...a.effects };
      for (const [effect, amount] of Object.entries(b.effects))
        effects[effect] = (effects[effect] ?? 0) + amount;
      return { ...a, times: a.times + b.times, kills: a.kills + b.kills, effects };
    },
  );
}

function usageOf(name: string, { side, casualties, effects }: Action): Usage {
  const menOf = (some: readonly Casualty[]): number => some.reduce((sum, { men }) => sum + men, 0);
  const own = menOf(casualties.filter((casualty) => casualty.side === side));
  return {
    side,
    name,
    times: 1,
    kills: menOf(casualties) - own,
    effects: own > 0 ? { ...effects, 'own men lost': own } : effects,
  };
}

export function playCounted(ruleset: Ruleset, simulation: Simulation, index: number): CountedGame {
  const { played, events } = playLogged(ruleset, simulation, index);
  const commands = stepsByCommand(startOf(ruleset, simulation.scenario), events);
  const actions = commands.flatMap((steps) => ruleset.activity?.actions(steps) ?? []);
  return {
    ...played,
    weapons: totalled(actions.flatMap((action) => (action.weapon ? usageOf(action.weapon, action) : []))),
    actions: totalled(actions.map((action) => usageOf(action.type, action))),
    casualties: actions.flatMap(({ casualties }) => casualties),
  };
}

/** The totals of many games. A side's casualties in one cell of the grid become one, at their mean position. */
export function activityOf(
  games: readonly Activity[],
  { cell }: ReturnType<ActivityReader['grid']>,
): Activity {
  return {
    weapons: totalled(games.flatMap(({ weapons }) => weapons)),
    actions: totalled(games.flatMap(({ actions }) => actions)),
    casualties: merged(
      games.flatMap(({ casualties }) => casualties),
      ({ side, x, y }) => `${Math.floor(x / cell)} ${Math.floor(y / cell)} ${side}`,
      (a, b) => {
        const men = a.men + b.men;
        const mean = (axis: 'x' | 'y'): number => (a[axis] * a.men + b[axis] * b.men) / men;
        return { side: a.side, men, x: mean('x'), y: mean('y') };
      },
    ),
  };
}
