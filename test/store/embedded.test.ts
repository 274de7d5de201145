import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, createPool } from '../../src/store/connection.ts';
import { startEmbedded } from '../../src/store/embedded/postgres.ts';
import { startUpkeep, tidy } from '../../src/store/embedded/upkeep.ts';
import { emptyForTest, openForTest, refusalToOpen } from '../support/opened.ts';

const WRITER = fileURLToPath(new URL('../support/writer.ts', import.meta.url));

function startWriter(dataDir: string) {
  const child = spawn(process.execPath, ['--import', 'tsx', WRITER, dataDir], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const acknowledged: string[] = [];
  createInterface(child.stdout).on('line', (id) => acknowledged.push(id));
  const closed = once(child, 'close');
  const kill = async () => {
    child.kill('SIGKILL');
    await closed;
  };
  onTestFinished(kill);
  return { acknowledged, kill };
}

async function emptyFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'umpire-data-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function startBare() {
  const postgres = await startEmbedded((await emptyForTest('embedded')).dataDir);
  onTestFinished(postgres.stop);
  return postgres.config;
}

test('a folder is locked while its process lives, and kill -9 loses nothing acknowledged', async () => {
  const settings = await emptyForTest('embedded');
  const writer = startWriter(settings.dataDir);
  await vi.waitUntil(() => writer.acknowledged.length > 20, 90_000);
  expect(await refusalToOpen(settings)).toMatch(`${settings.dataDir} is locked`);

  const [{ prisma }] = await Promise.all([openForTest(settings), writer.kill()]);
  const stored = new Set((await prisma.player.findMany()).map(({ id }) => id));
  expect(writer.acknowledged.filter((id) => !stored.has(id))).toEqual([]);
});

test('a first start that is killed half way is begun again', async () => {
  const dataDir = join(await emptyFolder(), 'new', 'data');
  const writer = startWriter(dataDir);
  await vi.waitUntil(() => existsSync(join(dataDir, 'pglite', 'base')), { timeout: 90_000, interval: 2 });
  await writer.kill();
  expect(readdirSync(dataDir)).toContain('pglite.unfinished');

  const { prisma } = await openForTest({ dataDir });
  expect(await prisma.player.count()).toBe(0);
  expect(readdirSync(dataDir).sort()).toEqual(['pglite', 'umpire.lock']);
});

test('a long query leaves the main thread free', async () => {
  const connection = await connect(await startBare());
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  await connection.query('SELECT count(*) FROM generate_series(1, 1000000)');
  clearInterval(timer);
  await connection.end();
  // On the main thread, a query would let in one turn before it and one after.
  expect(turns).toBeGreaterThan(5);
});

test('closing lets the queries that are waiting finish', async () => {
  const { prisma, close } = await openForTest(await emptyForTest('embedded'));
  const turn = () => prisma.$transaction(() => sleep(100, 'done'));
  const waiting = Promise.all([turn(), turn(), turn()]);
  await sleep(50);
  await close();
  expect(await waiting).toEqual(['done', 'done', 'done']);
});

test('a connection that is lost takes its transaction with it', async () => {
  const config = await startBare();
  const first = await connect(config);
  await first.query('BEGIN; CREATE TABLE unfinished ()');
  await first.end();
  const second = await connect(config);
  expect((await second.query(`SELECT to_regclass('unfinished') AS name`)).rows).toEqual([{ name: null }]);
  await second.end();
});

test('upkeep frees dead rows and checkpoints the log', async () => {
  const pool = createPool({ ...(await startBare()), max: 1 });
  onTestFinished(() => pool.end());
  await pool.query('CREATE TABLE "Worn" AS SELECT generate_series(1, 20000); DELETE FROM "Worn"');
  await pool.query('SELECT pg_stat_force_next_flush()');
  const { rows } = await pool.query('SELECT pg_current_wal_lsn() AS lsn');
  await tidy(pool);
  const after = await pool.query(
    `SELECT pg_relation_size('"Worn"')::int AS bytes, redo_lsn >= $1 AS checkpointed FROM pg_control_checkpoint()`,
    [rows[0].lsn],
  );
  expect(after.rows).toEqual([{ bytes: 0, checkpointed: true }]);

  // A little more is not worth another.
  await pool.query('INSERT INTO "Worn" VALUES (1)');
  const query = vi.spyOn(pool, 'query');
  await tidy(pool);
  expect(query).not.toHaveBeenCalledWith('CHECKPOINT');
});

test('upkeep comes after a minute', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const pool = createPool({ ...(await startBare()), max: 1 });
  onTestFinished(() => pool.end());
  const query = vi.spyOn(pool, 'query');
  const stop = startUpkeep(pool);
  vi.advanceTimersByTime(59_999);
  expect(query).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  await stop();
  expect(query).toHaveBeenLastCalledWith(expect.stringContaining('checkpoint'));
});

test('a folder that holds other things is refused, and left as it was', async () => {
  const dataDir = await emptyFolder();
  for (const name of ['.DS_Store', 'notes.txt']) writeFileSync(join(dataDir, name), 'mine');
  expect(await refusalToOpen({ dataDir })).toMatch('holds other things, such as "notes.txt"');
  expect(readdirSync(dataDir).sort()).toEqual(['.DS_Store', 'notes.txt']);
});

test('a folder that cannot be made is refused', async () => {
  const file = join(await emptyFolder(), 'file');
  writeFileSync(file, '');
  expect(await refusalToOpen({ dataDir: join(file, 'data') })).toMatch(`Cannot use the data folder ${file}`);
});

test('a database of another version, or a damaged one, is refused and not replaced', async () => {
  const settings = await emptyForTest('embedded');
  const control = join(settings.dataDir, 'pglite', 'global', 'pg_control');
  const version = join(settings.dataDir, 'pglite', 'PG_VERSION');
  writeFileSync(control, 'junk');
  expect(await refusalToOpen(settings)).toMatch('could not read file "global/pg_control"');
  writeFileSync(version, '18\n');
  expect(await refusalToOpen(settings)).toMatch('was made by Postgres 18');
  rmSync(version);
  expect(await refusalToOpen(settings)).toMatch('PG_VERSION is missing');
  expect(readFileSync(control, 'utf8')).toBe('junk');
});
