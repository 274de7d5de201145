import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/connection.ts';
import { startEmbedded } from '../../src/store/embedded/postgres.ts';
import { readMigrations } from '../../src/store/schema/migrate.ts';
import { buildInto } from '../support/build.ts';

const SCRIPT = fileURLToPath(new URL('../../scripts/build-cluster.js', import.meta.url));

let folder: string;

// The run's own build has no template, and other tests rely on that.
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'umpire-template-'));
  await buildInto(folder);
  await promisify(execFile)(process.execPath, [SCRIPT, join(folder, 'dist')]);
});

afterAll(() => rmSync(folder, { recursive: true }));

async function queryNewCluster(dataDir: string) {
  const postgres = await startEmbedded(dataDir, pathToFileURL(join(folder, 'dist/cluster.zip')));
  onTestFinished(postgres.stop);
  const connection = await connect(postgres.config);
  onTestFinished(() => connection.end());
  return async (sql: string) => (await connection.query(sql)).rows;
}

test('the template has every migration, and no row that two installations would share', async () => {
  const query = await queryNewCluster(join(folder, 'new'));
  const applied = await query('SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1');
  expect(applied).toEqual((await readMigrations()).map(({ name }) => ({ name })));

  const filled = [];
  for (const { name } of await query('SELECT relname AS name FROM pg_stat_user_tables'))
    if ((await query(`SELECT FROM "${name}"`)).length > 0) filled.push(name);
  expect(filled).toEqual(['_prisma_migrations']);
});

test('a first start that was killed while it unpacked is begun again', async () => {
  const dataDir = join(folder, 'killed');
  mkdirSync(join(dataDir, 'pglite/base'), { recursive: true });
  for (const name of ['umpire.lock', 'pglite.unfinished', 'pglite/PG_VERSION'])
    writeFileSync(join(dataDir, name), '');

  const query = await queryNewCluster(dataDir);
  expect(await query('SELECT FROM player')).toEqual([]);
  expect(readdirSync(dataDir).sort()).toEqual(['pglite', 'umpire.lock']);
});

test.runIf(existsSync('/proc/self/status'))('a first start of the build stays under 400 MB', async () => {
  const args = [join(folder, 'dist/cli/main.js'), 'serve', '--port', '0', '--data', join(folder, 'served')];
  const service = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(service, 'exit');
  onTestFinished(async () => {
    service.kill();
    await exited;
  });
  expect(String(await Promise.race([once(service.stdout, 'data'), exited]))).toMatch('is listening');

  const [, kilobytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${service.pid}/status`, 'utf8'));
  expect(kilobytes * 1024).toBeLessThan(400e6);
});
