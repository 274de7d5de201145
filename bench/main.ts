import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { runSql } from '../test/support/database.ts';
import { HAS_POSTGRES, startPostgres } from '../test/support/postgres.ts';
import { commands } from './measures/commands.ts';
import { commentary } from './measures/commentary.ts';
import { disk } from './measures/disk.ts';
import { fanOut } from './measures/fan-out.ts';
import { folding } from './measures/fold.ts';
import { growth } from './measures/growth.ts';
import { idle } from './measures/idle.ts';
import { importing } from './measures/import.ts';
import { judge } from './measures/judge.ts';
import { largestScenarios } from './measures/largest.ts';
import { longGame } from './measures/long-game.ts';
import { memory } from './measures/memory.ts';
import { pairing } from './measures/pairing.ts';
import { leagueGrowth } from './measures/rated-league.ts';
import { starting } from './measures/start.ts';
import { review } from './measures/review.ts';
import { simulation } from './measures/simulation.ts';
import { strength } from './measures/strength.ts';
import { thinking } from './measures/thinking.ts';
import { waits } from './measures/waits.ts';
import { Stage } from './rig/stage.ts';
import { tableOf, type Row } from './rig/table.ts';

const MEASURES: Record<string, (stage: Stage) => Promise<Row[]>> = {
  commands,
  disk,
  'long-game': longGame,
  commentary,
  fold: folding,
  'fan-out': fanOut,
  growth,
  thinking,
  simulation,
  review,
  strength,
  judge,
  largest: largestScenarios,
  pairing,
  import: importing,
  'rated-league': leagueGrowth,
  waits,
  idle,
  memory,
  start: starting,
};

async function findPostgres(): Promise<{ url: string; remove?: () => Promise<void> }> {
  const url = process.env.BENCH_DATABASE_URL;
  if (url) return { url };
  if (HAS_POSTGRES) return startPostgres();
  throw new Error('Install Postgres, or set BENCH_DATABASE_URL to a server on which to make databases.');
}

/** It refuses a server whose commits are not durable, since that would measure something else. */
async function describeMachine(url: string): Promise<string> {
  const [{ version, durable }] = await runSql(
    url,
    `SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
      current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off' AS durable`,
  );
  if (!durable) throw new Error('The benchmark needs fsync and synchronous_commit to be on.');
  const hardware = `${availableParallelism()} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GB`;
  const load = `The load average was ${loadavg()[0].toFixed(1)} at the start.`;
  return `${hardware}, Node ${process.versions.node}, Postgres ${version}. ${load}`;
}

async function bench(names: string[], { quick = false }): Promise<void> {
  const postgres = await findPostgres();
  const stage = new Stage(postgres.url, quick);
  let tidied: Promise<void> | undefined;
  const tidy = () => (tidied ??= stage.clear().finally(postgres.remove));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => tidy().finally(() => process.exit(1)));
  try {
    const machine = await describeMachine(postgres.url);
    const rows: Row[] = [];
    for (const name of names.length > 0 ? names : Object.keys(MEASURES)) {
      const start = performance.now();
      try {
        rows.push(...(await MEASURES[name](stage)));
        console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
      } catch (error) {
        if (tidied) return;
        console.error(`${name} failed, and is left out:`, error);
        process.exitCode = 1;
      }
      await stage.clear();
    }
    console.log(`\n${machine}${quick ? ' This was a quick run.' : ''}\n\n${tableOf(rows)}`);
  } finally {
    await tidy();
  }
}

const program = new Command('npm run bench --')
  .description('Measures the built service, and prints the results as Markdown.')
  .addArgument(new Argument('[measures...]', 'only these').choices(Object.keys(MEASURES)))
  .option('--quick', 'fewer rounds and smaller sizes, for a rough idea')
  .action(bench);
await program.parseAsync().catch((error: Error) => program.error(error.message));
