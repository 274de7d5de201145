import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { findShared } from '../../dist/store/embedded/sharing.js';
import { runSql } from '../../test/support/database.ts';

export interface Server {
  readonly url: string;
  readonly pid: number | undefined;
  /** Stops it cleanly, before the stage is cleared. */
  stop(): Promise<unknown>;
}

export interface Umpire extends Server {
  /** Its database, from which games are scripted. */
  readonly pool: pg.Pool;
}

interface Serving {
  readonly embedded?: boolean;
  readonly workers?: number;
  readonly env?: object;
  /** The default is a new one. */
  readonly folder?: string;
}

/** The processes, databases and connections of one measure. `clear` stops and removes them all. */
export class Stage {
  private readonly undo: (() => unknown)[] = [];

  constructor(
    private readonly postgresUrl: string,
    readonly quick: boolean,
  ) {}

  onClear(action: () => unknown): void {
    this.undo.push(action);
  }

  async clear(): Promise<void> {
    for (const action of this.undo.splice(0).reverse()) await action();
  }

  async database(): Promise<string> {
    const name = `umpire_bench_${randomBytes(6).toString('hex')}`;
    await runSql(this.postgresUrl, `CREATE DATABASE ${name}`);
    this.onClear(() => runSql(this.postgresUrl, `DROP DATABASE ${name} WITH (FORCE)`));
    return Object.assign(new URL(this.postgresUrl), { pathname: `/${name}` }).href;
  }

  folder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
    this.onClear(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  /** The built `umpire serve`, on an empty database. A `rateLimit` of 0 also lifts the limits on streams and games. */
  async umpire(
    rateLimit = 0,
    { embedded = false, workers = 1, env = {}, folder = this.folder() }: Serving = {},
  ): Promise<Umpire> {
    const args = ['serve', '--port', '0', '--rate-limit', String(rateLimit), '--workers', String(workers)];
    const url = embedded ? undefined : await this.database();
    const server = await this.start('../../dist/cli/main.js', args, {
      DATABASE_URL: url,
      DATA_DIR: folder,
      // What is stored is still counted, but a measure never runs out.
      DAILY_ALLOWANCE: '100000',
      ...env,
    });
    const config = url ? { connectionString: url, max: 2 } : { ...(await findShared(folder)).config, max: 1 };
    const pool = new pg.Pool(config).on('error', () => undefined);
    this.onClear(() => pool.end());
    return { ...server, pool };
  }

  peer(file: string, env = {}): Promise<Server> {
    return this.start(`../peers/${file}`, [], { NODE_ENV: 'production', ...env });
  }

  /** Each server prints its URL once it is ready, and logs to a file. It inherits no settings. */
  private async start(script: string, args: string[], env: object): Promise<Server> {
    const logFile = join(this.folder(), 'log');
    const log = openSync(logFile, 'w');
    const child = spawn(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
      env: { ...env },
      stdio: ['ignore', 'pipe', log],
    });
    closeSync(log);
    const exited = once(child, 'exit');
    const end = (signal: NodeJS.Signals) => () => {
      child.kill(signal);
      return exited;
    };
    this.onClear(end('SIGKILL'));
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\S+/.exec(line)?.[0];
      if (url) return { url, pid: child.pid, stop: end('SIGTERM') };
    }
    throw new Error(`${script} did not start: ${readFileSync(logFile, 'utf8')}`);
  }
}
