import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { startService, type ServiceOptions } from '../../src/api/service.ts';
import { openDatabase } from '../../src/store/database.ts';
import { migratedDatabase, type DatabaseKind, type FreshDatabase } from './database.ts';
import { UMPIRE } from './run.ts';
import { entrance } from './visitor.ts';

export type { Player } from './visitor.ts';
export type TestService = Awaited<ReturnType<typeof serviceOn>>;

type Options = Partial<ServiceOptions>;

/** A test that moves its clock, or is held up by a busy machine, would otherwise be given the time back. */
const NO_OUTAGES = { intervalMs: 2 ** 30, toleranceMs: 1e12, graceMs: 0 };

/** An instance in this process, on a loopback socket, with no rate limits. Closing it keeps the database. */
export async function instanceOn(settings: FreshDatabase['settings'], options: Options = {}) {
  const logs: string[] = [];
  const { url, app, close } = await startService({
    host: '127.0.0.1',
    port: 0,
    rateLimit: 0,
    allowPrivateWebhooks: false,
    log: { level: 'info', destination: { write: (line) => logs.push(line) } },
    heartbeatTimes: NO_OUTAGES,
    openDatabase: () => openDatabase(settings),
    ...options,
  });
  const errors = () =>
    logs
      .filter((line) => line.includes('"level":"error"'))
      .slice(-3)
      .join('');
  return { ...entrance(url, { operations: options.operations, errors }), app, logs, close };
}

/** An instance on a fresh database. `close` ends it and any others started from it, and drops the database. */
export async function serviceOn(kind: DatabaseKind, options: Options = {}) {
  const database = await migratedDatabase(kind);
  const first = await instanceOn(database.settings, options).catch(async (error) => {
    await database.drop();
    throw error;
  });
  const instances = [first];
  return {
    ...first,
    database,
    /** Closes this instance alone. */
    stop: first.close,
    /** Another instance on the same database. An embedded one must be stopped first, which makes this a restart. */
    async another(more: Options = {}) {
      const instance = await instanceOn(database.settings, { ...options, ...more });
      instances.push(instance);
      return instance;
    },
    async close() {
      await Promise.all(instances.map((instance) => instance.close()));
      await database.drop();
    },
  };
}

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SETTINGS =
  /^(PORT|HOST|DATA_DIR|DATABASE_.*URL|RATE_LIMIT|DAILY_ALLOWANCE|METRICS_TOKEN|TRUST_PROXY|LOG_LEVEL|WORKERS|SIGNUP|PUBLIC_URL|ALLOW_PRIVATE_WEBHOOKS)$/;

/** Runs `umpire` as one child process, with none of the settings of the developer's shell. */
export function spawnUmpire(args: string[], env: Record<string, string> = {}) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTINGS.test(name)));
  const child = spawn(process.execPath, [...UMPIRE, ...args], {
    cwd: ROOT,
    env: { ...inherited, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  function kill(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    return exited;
  }
  return { child, output, exited, kill };
}

/** `umpire serve` as a child process, once it is ready. Pass a fresh database's `env`, and `kill` it afterwards. */
export async function spawnService(env: Record<string, string>, args: string[] = []) {
  const umpire = spawnUmpire(['serve', ...args], { PORT: '0', RATE_LIMIT: '0', ...env });
  const url = await new Promise<string>((resolve, reject) => {
    umpire.child.stdout.on('data', () => {
      const printed = /(http:\S+)\n/.exec(umpire.output.stdout);
      if (printed) resolve(printed[1]);
    });
    umpire.exited.then(({ stderr }) => reject(new Error(`umpire serve did not start: ${stderr}`)), reject);
  });
  const errors = () =>
    umpire.output.stderr
      .match(/^.*"level":"error".*$/gm)
      ?.slice(-3)
      .join('\n') ?? '';
  return { ...umpire, ...entrance(url, { errors }) };
}
