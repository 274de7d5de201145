import { Socket } from 'node:net';
import pg from 'pg';
import { DatabaseUnusable } from './failures.ts';
import { requireChannelBinding } from './server/channel-binding.ts';
import { connectionFailure } from './server/remedies.ts';

declare module 'pg' {
  // pg has these members, and its typings leave them out.
  interface Client {
    readonly readyForQuery: boolean;
    readonly processID: number | null;
    getStartupConf(): Record<string, string>;
  }
}

export interface ConnectionConfig extends pg.ClientConfig {
  /** How long a query may go unanswered before its connection is destroyed. Unset or 0 means no limit. */
  answerMs?: number;
  requireChannelBinding?: boolean;
}

/** One connection to Postgres, which cannot crash the process or wait for ever on a server that has gone. */
export class Connection extends pg.Client {
  constructor(config: ConnectionConfig = {}) {
    super(config);
    // An unhandled error event would crash the process. The connection's user gets the same error from their query.
    this.on('error', () => undefined);
    if (config.requireChannelBinding) requireChannelBinding(this.connection);
    this.once('connect', () => this.#watch(config.answerMs ?? 0));
  }

  /**
   * Prisma's adapter drops the offset of every time that it reads or writes, so it is right only in UTC.
   * PgBouncer carries these two parameters from one transaction to the next, where it refuses `options`.
   */
  override getStartupConf(): Record<string, string> {
    return { ...super.getStartupConf(), TimeZone: 'UTC', DateStyle: 'ISO' };
  }

  /** pg's own `query_timeout` leaves the connection open, so it would return to the pool in mid-transaction. */
  #watch(answerMs: number): void {
    const socket = this.connection.stream;
    if (!(socket instanceof Socket)) return;
    socket.setTimeout(answerMs).on('timeout', () => {
      if (!this.readyForQuery)
        socket.destroy(new Error(`Connection terminated: no answer in ${answerMs} ms`));
    });
    // A dead server never closes its end, so do not wait for it.
    socket.once('finish', () => socket.destroy());
  }
}

export function createPool(config: ConnectionConfig & pg.PoolConfig): pg.Pool {
  // The pool has already dropped an idle connection that failed, and opens another when one is wanted.
  return new pg.Pool({ ...config, Client: Connection }).on('error', () => undefined);
}

/** Opens a connection, or says in one line why not. */
export async function connect(config: ConnectionConfig): Promise<Connection> {
  const connection = new Connection(config);
  try {
    await connection.connect();
    return connection;
  } catch (cause) {
    connection.connection.stream.destroy();
    throw new DatabaseUnusable(connectionFailure(`${connection.host}:${connection.port}`, cause), { cause });
  }
}
