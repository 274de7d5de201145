import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { appendFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { runSql } from './database.ts';

const run = promisify(execFile);
const PATH = (process.env.PATH ?? '').split(delimiter);

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN).map((major) => join(DEBIAN, major, 'bin'))
  : [];
const BIN = [...debianFolders.reverse(), ...PATH].find((folder) =>
  ['initdb', 'pg_ctl', 'postgres', 'psql', 'pg_dump'].every((program) => existsSync(join(folder, program))),
);
const PGBOUNCER = [...PATH, '/usr/sbin'].map((folder) => join(folder, 'pgbouncer')).find(existsSync);

/** For `describe.skipIf`. */
export const HAS_POSTGRES = BIN !== undefined;
export const HAS_PGBOUNCER = HAS_POSTGRES && PGBOUNCER !== undefined;

/** Neither program will run as root. */
const IS_ROOT = process.getuid?.() === 0;

export interface PrivatePostgres {
  url: string;
  port: number;
  /** `fast` disconnects clients cleanly. `immediate` simulates a crash. */
  stop(mode?: 'fast' | 'immediate'): Promise<void>;
  start(): Promise<void>;
  restart(mode?: 'fast' | 'immediate'): Promise<void>;
  /** Stops it for good, and deletes its files. */
  remove(): Promise<void>;
}

interface Setup {
  /** A folder with `server.crt`, `server.key` and `ca.crt`, which turns TLS on. */
  certificates?: string;
  /** Lines of `pg_hba.conf`, which come before the usual ones. */
  access?: string[];
}

/** Starts a server of the test's own, which it may stop. Only the user `postgres` needs no password. */
export async function startPostgres({ certificates, access = [] }: Setup = {}): Promise<PrivatePostgres> {
  const folder = await ownFolder('umpire-postgres-');
  const port = await freePort();
  const tool = async (program: string, ...args: string[]) => {
    if (!BIN) throw new Error('Postgres is not installed.');
    const command = [join(BIN, program), '-D', folder, ...args];
    const [file = '', ...rest] = IS_ROOT ? ['runuser', '-u', 'postgres', '--', ...command] : command;
    await run(file, rest, { cwd: folder });
  };
  await tool('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await appendFile(
    join(folder, 'postgresql.conf'),
    `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\n`,
  );
  await writeFile(
    join(folder, 'pg_hba.conf'),
    [...access, 'host all postgres 127.0.0.1/32 trust', 'host all all 127.0.0.1/32 scram-sha-256', ''].join(
      '\n',
    ),
  );
  if (certificates) {
    const owner = IS_ROOT ? ['-o', 'postgres'] : [];
    const files = ['server.crt', 'server.key', 'ca.crt'];
    await run('install', [...owner, '-m', '600', ...files, folder], { cwd: certificates });
    await appendFile(join(folder, 'postgresql.conf'), `ssl = on\nssl_ca_file = 'ca.crt'\n`);
  }

  const start = () => tool('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'));
  const stop = (mode = 'fast') => tool('pg_ctl', 'stop', '--wait', '--mode', mode);
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    start,
    stop,
    restart: (mode) => stop(mode).then(start),
    async remove() {
      if (existsSync(join(folder, 'postmaster.pid'))) await stop('immediate');
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Runs one of Postgres's client programs, with no variables but `env`. */
export function runClient(program: 'psql' | 'pg_dump', args: string[], env: Record<string, string> = {}) {
  return run(join(BIN, program), args, { env });
}

/** Starts PgBouncer in transaction mode, with few server connections, in front of the database at `target`. */
export async function startPgBouncer(target: string): Promise<{ url: string; remove(): Promise<void> }> {
  if (!PGBOUNCER) throw new Error('PgBouncer is not installed.');
  const folder = await ownFolder('umpire-pgbouncer-');
  const port = await freePort();
  const server = new URL(target);
  const password = server.password && `password=${decodeURIComponent(server.password)}`;
  const settings = [
    '[databases]',
    `* = host=${server.hostname} port=${server.port || 5432} user=${server.username} ${password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 4',
  ];
  const file = join(folder, 'pgbouncer.ini');
  await writeFile(file, `${settings.join('\n')}\n`);
  const child = spawn(PGBOUNCER, [...(IS_ROOT ? ['-u', 'postgres'] : []), file], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  const remove = async () => {
    child.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true, force: true });
  };
  const url = Object.assign(new URL(target), { host: `127.0.0.1:${port}` }).href;
  try {
    await vi.waitFor(() => runSql(url, 'SELECT 1'), 20_000);
  } catch (error) {
    await remove();
    throw error;
  }
  return { url, remove };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function ownFolder(prefix: string) {
  const folder = await mkdtemp(join(tmpdir(), prefix));
  if (IS_ROOT) await run('chown', ['postgres', folder]);
  return folder;
}
