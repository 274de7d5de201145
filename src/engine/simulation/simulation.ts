import { quickChance, quickRandom } from '../chance/chance.ts';
import type { BotName, Result } from '../game/events.ts';
import type { Ruleset, Shapes } from '../game/ruleset.ts';
import { botGame, playOut } from './playout.ts';

/** What is to be simulated. Together with a game's index, it fully determines that game. */
export interface Simulation {
  readonly scenario: Shapes['scenario'];
  readonly bots: readonly BotName[];
  readonly seed: string;
}

export interface Played {
  readonly seats: readonly { readonly side: string; readonly bot: BotName }[];
  readonly result: Result;
  readonly turns: number;
  readonly commands: number;
}

/** Plays game `index`, counting from 0. The bots move round by one seat in each game. */
export function playSimulated(ruleset: Ruleset, { scenario, bots, seed }: Simulation, index: number): Played {
  const seats = ruleset
    .sides(scenario)
    .map((side, place) => ({ side, bot: bots[(index + place) % bots.length] ?? 'random' }));
  const seated = seats.map(({ bot }) => bot);
  let { game } = botGame(ruleset, scenario, seated);
  let [turns, commands] = [0, 0];
  const chance = quickChance(quickRandom(`${seed}:${index}:deal`));
  for (const decision of playOut(game, chance, quickRandom(`${seed}:${index}:bots`))) {
    game = decision.game;
    commands++;
    turns += decision.facts.filter(({ type }) => type === 'turn-started').length;
  }
  if (!game.result) throw new Error(`Game ${index + 1} stopped with no result.`);
  return { seats, result: game.result, turns, commands };
}
