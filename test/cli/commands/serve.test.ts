import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveCommand } from '../../../src/cli/commands/serve.ts';
import { connectTo, soloGame } from '../../api/wire.ts';
import { DATABASES, freshDatabase } from '../../support/database.ts';
import { freePort } from '../../support/postgres.ts';
import { RUN_FOLDER } from '../../support/run.ts';
import { spawnService, spawnUmpire } from '../../support/service.ts';

/** What `serve` makes of its flags and environment, without starting. */
function settingsFrom(env: Record<string, string>, args: string[] = []) {
  const command = serveCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => undefined });
  for (const { envVar } of command.options) vi.stubEnv(envVar, env[envVar]);
  onTestFinished(() => void vi.unstubAllEnvs());
  return command
    .action(() => undefined)
    .parse(args, { from: 'user' })
    .opts();
}

async function served(kind, env = {}) {
  const database = await freshDatabase(kind);
  onTestFinished(database.drop);
  const service = await spawnService({ ...database.env, ...env });
  onTestFinished(async () => void (await service.kill()));
  return { ...service, database };
}

async function expectOneLine(env: Record<string, string>, line: RegExp) {
  const { code, stdout, stderr } = await spawnUmpire(['serve'], { PORT: '0', ...env }).exited;
  expect({ failed: code > 0, stdout, lines: stderr.split('\n') }).toEqual({
    failed: true,
    stdout: '',
    lines: [expect.stringMatching(line), ''],
  });
  return stderr;
}

const DEFAULTS = {
  port: 4000,
  host: '127.0.0.1',
  data: './data',
  rateLimit: 6000,
  dailyAllowance: 50,
  trustProxy: 0,
  logLevel: 'info',
  allowPrivateWebhooks: false,
  signup: 'open',
  workers: 1,
};

test('a variable that is missing or empty means the default', () => {
  expect(settingsFrom({})).toEqual(DEFAULTS);
  const empty = {
    PORT: '',
    HOST: '',
    RATE_LIMIT: '',
    TRUST_PROXY: '',
    LOG_LEVEL: '',
    ALLOW_PRIVATE_WEBHOOKS: '',
  };
  expect(settingsFrom(empty)).toEqual(DEFAULTS);
});

test('each setting has a variable, and a flag wins over it', () => {
  const env = {
    PORT: '1',
    HOST: '[::1]',
    DATA_DIR: 'here',
    RATE_LIMIT: '0',
    TRUST_PROXY: '10.0.0.0/8, loopback',
    LOG_LEVEL: 'WARN',
    ALLOW_PRIVATE_WEBHOOKS: '1',
    SIGNUP: 'invite',
    DAILY_ALLOWANCE: '7',
    WORKERS: '3',
  };
  expect(settingsFrom(env, ['--port', '2'])).toEqual({
    port: 2,
    host: '::1',
    data: 'here',
    rateLimit: 0,
    dailyAllowance: 7,
    trustProxy: ['10.0.0.0/8', 'loopback'],
    logLevel: 'warn',
    allowPrivateWebhooks: true,
    signup: 'invite',
    workers: 3,
  });
  expect(settingsFrom({ TRUST_PROXY: 'true', ALLOW_PRIVATE_WEBHOOKS: 'false' })).toMatchObject({
    trustProxy: 1,
    allowPrivateWebhooks: false,
  });
  expect(settingsFrom({}, ['--allow-private-webhooks']).allowPrivateWebhooks).toBe(true);
});

test.each([
  ['PORT', '65536'],
  ['PORT', '80x'],
  ['HOST', 'http://localhost'],
  ['RATE_LIMIT', '-1'],
  ['RATE_LIMIT', '1.5'],
  ['TRUST_PROXY', 'nginx'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['LOG_LEVEL', 'loud'],
  ['ALLOW_PRIVATE_WEBHOOKS', 'perhaps'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => settingsFrom({ [name]: value })).toThrow(`'${value}' from env '${name}'`);
});

test('a taken port and a locked folder each get one plain line, and SIGINT then stops the first cleanly', async () => {
  const service = await served('embedded');
  await expectOneLine(
    { ...service.database.env, PORT: new URL(service.url).port },
    /Port \d+ on 127.0.0.1 is already in use/,
  );
  await expectOneLine(service.database.env, /in use|locked/);
  expect((await service.get('/readyz')).status).toBe(200);
  expect(await service.kill('SIGINT')).toMatchObject({
    code: 0,
    stdout: `Skirmish Umpire is listening on ${service.url}\n`,
  });
});

test('an unreachable database gets one plain line, with no password', async () => {
  const DATABASE_URL = `postgres://umpire:hunter2@127.0.0.1:${await freePort()}/umpire`;
  expect(await expectOneLine({ DATABASE_URL }, /database|Postgres/)).not.toContain('hunter2');
});

test('SIGTERM, even twice, ends streams, finishes the command in flight, logs it and exits 0', async () => {
  const service = await served(DATABASES.at(-1));
  const ann = await service.signUp('Ann');
  const { path, seq } = await soloGame(ann);
  const stream = await ann.stream(`${path}/stream?after=${seq}`);
  const body = JSON.stringify({ side: 'british', command: { type: 'concede' } });
  const socket = await connectTo(service.url);
  socket.write(`POST ${path}/commands HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${ann.token}\r\n`);
  socket.write(`Content-Length: ${body.length}\r\nExpect: 100-continue\r\n\r\n`);
  await once(socket, 'readable');

  service.child.kill('SIGTERM');
  expect(await stream.rest()).toEqual([]);
  const exited = service.kill('SIGTERM');
  socket.write(body);
  expect(Buffer.concat(await socket.toArray()).toString()).toMatch(/HTTP\/1.1 200 .*"game-finished"/s);
  const { code, stderr } = await exited;
  expect(code).toBe(0);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ operation: 'play', status: 200 }));
});

test('SIGTERM to `npm start` reaches the service, and npm exits 0', async () => {
  const database = await freshDatabase(DATABASES.at(-1));
  onTestFinished(database.drop);
  // The package's own script, with this run's build.
  const cwd = await mkdtemp(join(tmpdir(), 'umpire-start-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const { start } = JSON.parse(await readFile('package.json', 'utf8')).scripts;
  await writeFile(join(cwd, 'package.json'), JSON.stringify({ type: 'module', scripts: { start } }));
  await symlink(join(RUN_FOLDER, 'dist'), join(cwd, 'dist'), 'junction');

  const env = { ...process.env, ...database.env, npm_config_update_notifier: 'false' };
  const npm = spawn('npm', ['start', '--silent', '--', '--port', '0'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(npm, 'exit');
  const [line] = await Promise.race([once(npm.stdout, 'data'), exited]);
  npm.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  await expect(fetch(`${/http:\S+/.exec(String(line))[0]}/healthz`)).rejects.toThrow('fetch failed');
});
