// Fits each game's judge to games between tacticians, and rewrites its `judge/fitted.ts`. Every choice is seeded.
import { writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { Draws } from './judge/draws.ts';
import { MODELS } from './judge/models.ts';
import { fitted, type Weights } from './judge/regression.ts';
import { generated, selfPlay, type GameId } from './judge/self-play.ts';

const GAMES = Object.keys(MODELS) as GameId[];
const ITERATIONS = 8;

function sourceOf(weights: Weights, games: number): string {
  return [
    `// Written by \`npm run fit:judge\`, from ${games} games between bots on generated scenarios. No person's game is used.`,
    "import type { Weights } from './weights.ts';",
    '',
    'export const FITTED: Weights = {',
    ...Object.entries(weights).map(([name, value]) => `  ${name}: ${value},`),
    '};',
    '',
  ].join('\n');
}

function fit(id: GameId): void {
  const { games, kept, example, chanceFrom, guesses } = MODELS[id];
  const examples = Array.from({ length: games }, (_, index) => {
    const seed = `fit:${index}`;
    const { positions, end } = selfPlay(generated(id, seed), seed);
    const draws = new Draws(`${seed}:examples`);
    return positions.flatMap((game) => (draws.chance(kept) ? [example(game, end, draws)] : []));
  }).flat();
  const weights = fitted(examples, chanceFrom, guesses, ITERATIONS);
  writeFileSync(new URL(`../src/rulesets/${id}/judge/fitted.ts`, import.meta.url), sourceOf(weights, games));
  console.log(`Fitted the judge of ${id} to ${examples.length} positions from ${games} games.`);
}

new Command('npm run fit:judge --')
  .addArgument(new Argument('[games...]', 'only these').choices(GAMES))
  .action((ids: GameId[]) => (ids.length > 0 ? ids : GAMES).forEach(fit))
  .parse();
