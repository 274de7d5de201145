import { quickChance, quickRandom } from '../../src/engine/chance/chance.ts';
import type { Game } from '../../src/engine/game/game.ts';
import type { Shapes } from '../../src/engine/game/ruleset.ts';
import { botGame, playOut, seatedBot, type Player } from '../../src/engine/simulation/playout.ts';
import { checkScenario, type Playable } from '../../src/rulesets/scenarios.ts';
import { countdownScenario } from './countdown-scenarios.ts';
import { Draws } from './draws.ts';
import { grasshoppersScenario } from './grasshoppers-scenarios.ts';

const GENERATORS = { countdown: countdownScenario, grasshoppers: grasshoppersScenario };
export type GameId = keyof typeof GENERATORS;

/** The first scenario drawn from a seed that the rules accept. */
export function generated(id: GameId, seed: string): Playable {
  const draws = new Draws(`${seed}:scenario`);
  for (;;) {
    const { value } = checkScenario(GENERATORS[id](draws));
    if (value) return value;
  }
}

export interface Played {
  /** The game before each command. */
  readonly positions: Game[];
  readonly commands: Shapes['command'][];
  readonly end: Game;
}

/** A game between tacticians, or with `player` choosing for them. The seed alone decides the cards. */
export function selfPlay({ ruleset, scenario }: Playable, seed: string, player: Player = seatedBot): Played {
  const start = botGame(ruleset, scenario, ['tactician', 'tactician']).game;
  const [positions, commands]: [Game[], Shapes['command'][]] = [[], []];
  const noting: Player = (game, side, random) => {
    const command = player(game, side, random);
    positions.push(game);
    commands.push(command);
    return command;
  };
  let end = start;
  const chance = quickChance(quickRandom(`${seed}:deal`));
  for (const { game } of playOut(start, chance, quickRandom(`${seed}:bots`), noting)) end = game;
  return { positions, commands, end };
}
