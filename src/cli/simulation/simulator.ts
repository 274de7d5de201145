import { Threads } from '../../app/concurrency/threads.ts';
import type { Progress } from '../../app/progress.ts';
import type { Ruleset } from '../../engine/game/ruleset.ts';
import type { Played, Simulation } from '../../engine/simulation/simulation.ts';
import type { default as playBatch, Stoppage } from './simulate-worker.ts';

const WORKER = new URL('simulate-worker', import.meta.url);

/** Small batches keep every core busy to the end, and progress smooth. */
const BATCHES_A_CORE = 25;
const LARGEST_BATCH = 50;
/** Bots make many short-lived objects, and the command need not spare memory as the service does. */
const YOUNG_MEGABYTES = 48;

interface Effort {
  readonly games: number;
  readonly cores: number;
  readonly progress: Progress;
}

/**
 * Gives the games in order. Each has its own seeds, so they are the same however they are shared out. If a bot
 * cannot finish a game, this gives the first such game.
 */
export async function simulate(
  ruleset: Ruleset,
  simulation: Simulation,
  { games, cores, progress }: Effort,
): Promise<Played[] | Stoppage> {
  const size = Math.min(Math.ceil(games / (cores * BATCHES_A_CORE)), LARGEST_BATCH);
  const threads = new Threads({ count: cores, youngMegabytes: YOUNG_MEGABYTES });
  const batches: Played[][] = [];
  const stoppages: Stoppage[] = [];
  let [next, done] = [0, 0];
  const work = async (): Promise<void> => {
    while (next < games && stoppages.length === 0) {
      const batch = {
        simulation,
        version: ruleset.version,
        first: next,
        count: Math.min(size, games - next),
      };
      next += size;
      const outcome = await threads.run<typeof playBatch>(WORKER, batch);
      if (Array.isArray(outcome)) {
        batches[batch.first / size] = outcome;
        done += outcome.length;
      } else stoppages.push(outcome);
      progress('Games played', done, games);
    }
  };
  try {
    await Promise.all(Array.from({ length: cores }, work));
  } finally {
    next = games;
    await threads.close();
  }
  return stoppages.sort((a, b) => a.index - b.index)[0] ?? batches.flat();
}
