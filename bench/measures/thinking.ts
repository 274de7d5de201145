import { quickChance, quickRandom } from '../../dist/engine/chance/chance.js';
import { choicesOf } from '../../dist/engine/game/options.js';
import { sightOf } from '../../dist/engine/game/secrets.js';
import { botGame, botMove, playOut } from '../../dist/engine/simulation/playout.js';
import { checkScenario } from '../../dist/rulesets/scenarios.js';
import { largestScenario } from '../../test/rulesets/countdown/generated.ts';
import { largest } from '../../test/rulesets/grasshoppers/generated.ts';
import { figure, median } from '../rig/figures.ts';
import { BUILT_IN } from '../rig/games.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const BOTS = ['tactician', 'tactician'];

/** The times of the moves in some games, and of the options after each. */
function timesIn(document: object, games: number): { moves: number[]; options: number[] } {
  const { ruleset, scenario } = checkScenario(document).value;
  const start = (seed: number) => {
    const random = quickRandom(`thinking ${seed}`);
    return playOut(botGame(ruleset, structuredClone(scenario), BOTS).game, quickChance(random), random);
  };
  const [moves, options]: number[][] = [[], []];
  for (let seed = 0; seed < games; seed++) {
    const positions = [];
    let began = performance.now();
    for (const { game } of start(seed)) {
      moves.push(performance.now() - began);
      positions.push(game);
      began = performance.now();
    }
    for (const game of positions.filter(({ status }) => status === 'active')) {
      // A copy shares none of the bot's cached results.
      const fresh = { ...game, state: structuredClone(game.state) };
      began = performance.now();
      choicesOf(fresh, game.toAct[0]);
      options.push(performance.now() - began);
    }
  }
  return { moves, options };
}

/** The master's longest move in the first `length` commands. As on a server, it is given a fresh copy of what it sees. */
function masterLongestIn(document: object, length: number): number {
  const { ruleset, scenario } = checkScenario(document).value;
  const random = quickRandom('thinking');
  const times: number[] = [];
  const timed = (game, side: string) => {
    const sight = structuredClone(sightOf(game, side));
    const began = performance.now();
    const command = botMove(ruleset, 'master', sight, random);
    times.push(performance.now() - began);
    return command;
  };
  const moves = playOut(botGame(ruleset, scenario, []).game, quickChance(random), random, timed);
  while (times.length < length) if (moves.next().done) break;
  return Math.max(...times);
}

function percentile99(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)];
}

function slowest(measure: string, limit: number, each: readonly (readonly [string, number])[]): Row {
  return {
    measure,
    value: Math.max(...each.map(([, ms]) => ms)),
    unit: 'ms',
    target: ['under', limit],
    figures: each.map(([name, ms]) => `${name} ${figure(ms)}`).join(', '),
  };
}

/** In this process, with no server: the tactician plays each built-in scenario, and the master the largest too. */
export async function thinking(stage: Stage): Promise<Row[]> {
  const results = Object.values(BUILT_IN).map((scenario) => ({
    name: scenario.name,
    ...timesIn(scenario, stage.quick ? 1 : 4),
  }));
  const scenarios = [...Object.values(BUILT_IN), largestScenario(), largest()];
  return [
    slowest(
      'Options, at the median',
      2,
      results.map(({ name, options }) => [name, median(options)]),
    ),
    slowest(
      "The tactician's move, at the 99th percentile",
      50,
      results.map(({ name, moves }) => [name, percentile99(moves)]),
    ),
    slowest(
      "The master's longest move",
      1000,
      scenarios.map((scenario) => [scenario.name, masterLongestIn(scenario, stage.quick ? 20 : 120)]),
    ),
  ];
}
