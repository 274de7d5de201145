import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { runSql } from '../../test/support/database.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { figure } from '../rig/figures.ts';
import { signUp } from '../rig/games.ts';
import { HttpConnection } from '../rig/http-connection.ts';
import { Stage, type Umpire } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const DAY_SECONDS = 86_400;
const TICKS_A_SECOND = 100;

/** The full watch holds two of Postgres's checkpoints, two written beats and a sweep. It follows the first vacuums. */
const SECONDS = { full: { settle: 200, watch: 600 }, quick: { settle: 20, watch: 20 } };

interface Usage {
  readonly cpuSeconds: number;
  readonly bytesWritten: number;
}

interface Watched {
  readonly pid: number;
  /** The field of /proc/PID/io that counts its writes to disk. */
  readonly written: 'write_bytes' | 'wchar';
}

function proc(pid: number, file: string): string {
  return readFileSync(`/proc/${pid}/${file}`, 'utf8');
}

/** The fields of a process's `stat` from the third on. */
function statOf(pid: number): number[] {
  return proc(pid, 'stat').split(') ')[1].split(' ').map(Number);
}

function withChildren(pid: number): number[] {
  return [pid, ...proc(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number)];
}

/**
 * Of a process and its children. Linux adds a child that has ended to its parent's figures.
 *
 * `write_bytes` counts the whole of each cached block that a write touches. For Postgres's log that can be 256 kB, of
 * which only the 8 that changed go to the disk. Postgres writes whole pages, and sends replies by another call, so for it
 * `wchar` is the true count.
 */
function usageOf({ pid: parent, written }: Watched): Usage {
  let [ticks, bytesWritten] = [0, 0];
  for (const pid of withChildren(parent)) {
    ticks += statOf(pid)
      .slice(11, 15)
      .reduce((sum, each) => sum + each);
    bytesWritten += Number(new RegExp(`^${written}: (\\d+)`, 'm').exec(proc(pid, 'io'))[1]);
  }
  return { cpuSeconds: ticks / TICKS_A_SECOND, bytesWritten };
}

function totalOf(processes: readonly Watched[]): Usage {
  return processes.map(usageOf).reduce((sum, each) => ({
    cpuSeconds: sum.cpuSeconds + each.cpuSeconds,
    bytesWritten: sum.bytesWritten + each.bytesWritten,
  }));
}

async function startThreeDayGame(umpire: Umpire): Promise<void> {
  const players = await signUp(umpire, 2);
  await HttpConnection.with(umpire.url, async (line) => {
    const game = { scenario: 'orchard-farm', clock: { secondsPerMove: 3 * DAY_SECONDS } };
    const { id, seats } = await line.json('POST', '/v1/games', game, players[0].headers);
    for (const [index, { side }] of seats.entries())
      await line.json('POST', `/v1/games/${id}/seats/${side}`, {}, players[index].headers);
  });
}

/** A service on a Postgres server has that server to itself, so that all of the server's work can be counted. */
async function installation(stage: Stage, embedded: boolean) {
  if (embedded) {
    const umpire = await stage.umpire(0, { embedded });
    return {
      umpire,
      processes: [{ pid: umpire.pid, written: 'write_bytes' }],
      checkpoint: () => umpire.pool.query('CHECKPOINT'),
    };
  }
  const postgres = await startPostgres();
  const own = new Stage(postgres.url, stage.quick);
  stage.onClear(() => own.clear().finally(postgres.remove));
  const umpire = await own.umpire();
  const [{ pid }] = await runSql(
    postgres.url,
    `SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'`,
  );
  const [, postmaster] = statOf(pid);
  return {
    umpire,
    processes: [
      { pid: umpire.pid, written: 'write_bytes' },
      { pid: postmaster, written: 'wchar' },
    ],
    checkpoint: () => runSql(postgres.url, 'CHECKPOINT'),
  };
}

/** It reads /proc, so it needs Linux. */
export async function idle(stage: Stage): Promise<Row[]> {
  const { settle, watch } = SECONDS[stage.quick ? 'quick' : 'full'];
  const watched = [];
  for (const embedded of [true, false]) {
    for (const hasGame of [true, false]) {
      const { umpire, ...rest } = await installation(stage, embedded);
      if (hasGame) await startThreeDayGame(umpire);
      watched.push({ embedded, hasGame, ...rest });
    }
  }
  await sleep(settle * 1000);
  // What setting up has left to write is not part of an idle day.
  for (const { checkpoint } of watched) await checkpoint();
  const before = watched.map(({ processes }) => totalOf(processes));
  await sleep(watch * 1000);

  return watched.flatMap(({ embedded, hasGame, processes }, index): Row[] => {
    const after = totalOf(processes);
    const cpuSeconds = after.cpuSeconds - before[index].cpuSeconds;
    const bytes = after.bytesWritten - before[index].bytesWritten;
    const setting = `${hasGame ? 'with a three-day clock' : 'with no game'}, on ${embedded ? 'the embedded database' : 'Postgres'}`;
    const cpu: Row = {
      measure: `Idle use of a core, ${setting}`,
      value: (100 * cpuSeconds) / watch,
      unit: '%',
      target: ['under', 0.5],
      figures: `${figure(cpuSeconds)} s in ${watch} s, the database's included`,
    };
    const writes: Row = {
      measure: `Idle writes in a day, ${setting}`,
      value: (bytes / 1e6) * (DAY_SECONDS / watch),
      unit: 'MB',
      target: ['under', 50],
      figures: `${figure(bytes / 1000)} kB in ${watch} s`,
    };
    // A quick watch is shorter than the time between two writes.
    return stage.quick ? [cpu] : [cpu, writes];
  });
}
