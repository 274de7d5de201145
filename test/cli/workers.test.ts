import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { soon } from '../support/competition.ts';
import { freshDatabase, SERVER_URL } from '../support/database.ts';
import { deployedDuel, ok, playToEnd } from '../support/games.ts';
import { spawnService, spawnUmpire } from '../support/service.ts';

/** From source, a process also has esbuild for a child. */
const workersOf = ({ pid }) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
    .split(' ')
    .filter((child) => child && readFileSync(`/proc/${child}/cmdline`, 'utf8').includes('--workers'))
    .map(Number);

const onNewConnection = (url, headers = {}) =>
  new Promise((resolve, reject) => get(url, { agent: false, headers }, resolve).on('error', reject)).then(
    text,
  );

test.skipIf(!SERVER_URL || process.platform !== 'linux')(
  'two workers share a port and their metrics, one that dies is replaced, and all stop together',
  async () => {
    const database = await freshDatabase('server');
    const service = await spawnService({ ...database.env, METRICS_TOKEN: 'scraper' }, ['--workers', '2']);
    onTestFinished(() => service.kill().then(database.drop));
    const workers = workersOf(service.child);
    expect(workers).toHaveLength(2);

    // The primary hands connections to the workers in turn.
    for (let n = 0; n < 6; n++) await onNewConnection(`${service.url}/v1/keys`);
    await soon(() => onNewConnection(`${service.url}/metrics`, { authorization: 'Bearer scraper' })).toMatch(
      /_count\{operation="keys",status="200"\} 6\n/,
    );

    process.kill(workers[0], 'SIGKILL');
    await soon(async () => workersOf(service.child).filter((pid) => !workers.includes(pid))).toHaveLength(1);
    const ann = await service.signUp('Ann');
    const { path } = await deployedDuel(ann, ann);
    await playToEnd(ann, path);
    expect((await ok(ann.get(path))).status).toBe('finished');

    const { code, stdout } = await service.kill('SIGTERM');
    expect([code, stdout]).toEqual([0, `Skirmish Umpire is listening on ${service.url}\n`]);
  },
);

test('workers are refused on the embedded database, and a failure to start is said once', async () => {
  const embedded = await spawnUmpire(['serve', '--workers', '2']).exited;
  expect([embedded.code, embedded.stderr]).toEqual([
    1,
    expect.stringContaining('--workers needs a Postgres server'),
  ]);
  const { code, stderr } = await spawnUmpire(['serve', '--workers', '2'], {
    DATABASE_URL: 'not a URL',
    PORT: '0',
  }).exited;
  expect([code, stderr.trim().split('\n').length]).toEqual([1, 1]);
});
