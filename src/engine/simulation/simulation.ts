import { quickChance, quickRandom } from '../chance/chance.ts';
import { BOT_NAMES, type Fact, type Result } from '../game/events.ts';
import type { Ruleset, Shapes } from '../game/ruleset.ts';
import { botGame, playOut, seatedBot, type Player } from './playout.ts';

/** What is to be simulated. Together with a game's index, it fully determines that game. */
export interface Simulation {
  readonly scenario: Shapes['scenario'];
  /** Each is the name of a built-in bot, or of a user's own. */
  readonly bots: readonly string[];
  readonly seed: string;
}

export interface Played {
  readonly seats: readonly { readonly side: string; readonly bot: string }[];
  readonly result: Result;
  readonly turns: number;
  readonly commands: number;
}

/** Who sits where in game `index`, counting from 0. The bots move round by one seat in each game. */
export function seatsIn(ruleset: Ruleset, { scenario, bots }: Simulation, index: number): Played['seats'] {
  return ruleset
    .sides(scenario)
    .map((side, place) => ({ side, bot: bots[(index + place) % bots.length] ?? 'random' }));
}

interface Extras {
  /** The bots that are not built in, by name. */
  readonly own?: ReadonlyMap<string, Player>;
  /** Told what each command did. */
  readonly onFacts?: (facts: readonly Fact[]) => void;
}

/** Plays game `index`. */
export function playSimulated(
  ruleset: Ruleset,
  simulation: Simulation,
  index: number,
  { own, onFacts }: Extras = {},
): Played {
  const { scenario, seed } = simulation;
  const seats = seatsIn(ruleset, simulation, index);
  const seated = seats.map(({ bot }) => BOT_NAMES.find((name) => name === bot) ?? 'random');
  const players = new Map(seats.map(({ side, bot }) => [side, own?.get(bot)]));
  const player: Player = (now, side, random) => (players.get(side) ?? seatedBot)(now, side, random);
  let { game } = botGame(ruleset, scenario, seated);
  let [turns, commands] = [0, 0];
  const chance = quickChance(quickRandom(`${seed}:${index}:deal`));
  for (const decision of playOut(game, chance, quickRandom(`${seed}:${index}:bots`), player)) {
    game = decision.game;
    onFacts?.(decision.facts);
    commands++;
    turns += decision.facts.filter(({ type }) => type === 'turn-started').length;
  }
  if (!game.result) throw new Error(`Game ${index + 1} stopped with no result.`);
  return { seats, result: game.result, turns, commands };
}
