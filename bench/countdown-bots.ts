/** How Countdown's bots fare against each other, and how long they think: `npx tsx bench/countdown-bots.ts [GAMES]`. */
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { quickChance, quickRandom } from '../src/engine/chance.ts';
import type { BotName } from '../src/engine/events.ts';
import { choicesOf } from '../src/engine/options.ts';
import { botGame, playOut } from '../src/engine/playout.ts';
import { countdown } from '../src/rulesets/countdown/index.ts';
import type { Scenario } from '../src/rulesets/countdown/scenario.ts';
import { largestScenario, scenarios } from '../test/rulesets/countdown/generated.ts';

const GAMES = Number(process.argv[2] ?? 400);

function builtIn(id: string): Scenario {
  return JSON.parse(readFileSync(new URL(`../scenarios/${id}.json`, import.meta.url), 'utf8'));
}

function start(scenario: Scenario, bots: BotName[], seed: number): ReturnType<typeof playOut> {
  const random = quickRandom(`bench ${seed}`);
  return playOut(botGame(countdown, scenario, bots).game, quickChance(random), random);
}

/** Each scenario is played twice running, with sides swapped. A draw counts half in the score. */
function match(name: string, pool: Scenario[], bot: BotName, opponent: BotName, games: number): void {
  let [won, drawn] = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    const scenario = pool[Math.floor(seed / 2) % pool.length];
    const last = [...start(scenario, seed % 2 ? [opponent, bot] : [bot, opponent], seed)].at(-1);
    const winner = last?.game.result?.winner;
    if (winner === null) drawn++;
    if (winner === scenario.sides[seed % 2].id) won++;
  }
  const score = (won + drawn / 2) / games;
  const margin = 1.96 * Math.sqrt(((won + drawn / 4) / games - score ** 2) / games);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  console.log(
    `${name}: ${bot} v ${opponent}, won ${won}, drew ${drawn} of ${games}; score ${percent(score)} ± ${percent(margin)}`,
  );
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))].toFixed(2);
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)} ms`;
}

/** Times the tactician against itself. A move includes playing the command. */
function time(name: string, scenario: Scenario, count: number, optionsEvery: number): void {
  const [moves, options]: number[][] = [[], []];
  for (let seed = 0; moves.length < count; seed++) {
    let began = performance.now();
    for (const { game } of start(scenario, ['tactician', 'tactician'], seed)) {
      if (moves.push(performance.now() - began) === count) break;
      began = performance.now();
      if (moves.length % optionsEvery === 0 && game.toAct[0]) {
        choicesOf(game, game.toAct[0]);
        options.push(performance.now() - began);
      }
      began = performance.now();
    }
  }
  console.log(`${name}: a move takes ${spread(moves)}; the options take ${spread(options)}`);
}

const builtIns = ['orchard-farm', 'battery-raid', 'pagoda-hill'].map(builtIn);
match(builtIns[0].name, [builtIns[0]], 'tactician', 'random', GAMES);
match(builtIns[0].name, [builtIns[0]], 'greedy', 'random', GAMES);
for (const scenario of builtIns) match(scenario.name, [scenario], 'tactician', 'greedy', GAMES);
match('Generated', fc.sample(scenarios, { seed: 7, numRuns: GAMES }), 'tactician', 'greedy', 2 * GAMES);
for (const scenario of builtIns) time(scenario.name, scenario, 1500, 1);
time('Largest', largestScenario(), 600, 20);
