import { connect, type Connection, type ConnectionConfig } from '../connection.ts';
import { DatabaseUnusable, reasonOf } from '../failures.ts';

const HEARTBEAT_MS = 3_000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5_000;

interface Settings {
  config: ConnectionConfig;
  /** Listen even if a proxy seems to stand between us and Postgres. */
  direct: boolean;
  channel: string;
  onPayload(payload: string): void;
  /** The connection is back, and whatever was sent meanwhile is lost. */
  onGap(): void;
}

/** A LISTEN that reconnects when its connection is lost. */
export class Subscription {
  readonly #settings: Settings;
  #connection: Connection | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Makes the first connection. Only this one's failure is reported, since it points to a wrong setting. */
  async start(): Promise<void> {
    const { config, direct, channel, onPayload } = this.#settings;
    const connection = await connect(config);
    try {
      // Behind a pooler, LISTEN would stay on a server connection that is then lent to others.
      if (this.#closed || (!direct && (await isPooled(connection)))) return await connection.end();
      connection.on('notification', ({ payload }) => onPayload(payload ?? ''));
      await connection.query(`LISTEN ${connection.escapeIdentifier(channel)}`);
    } catch (error) {
      await connection.end();
      throw new DatabaseUnusable(`Cannot listen for changes in the database: ${reasonOf(error)}.`);
    }
    if (this.#closed) return connection.end();
    this.#keep(connection);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#connection?.end();
  }

  #keep(connection: Connection): void {
    this.#connection = connection;
    // An idle connection can die silently, and only a query shows it.
    const heartbeat = setInterval(() => {
      if (connection.readyForQuery) connection.query('SELECT 1').catch(() => connection.end());
    }, HEARTBEAT_MS);
    connection.once('end', () => {
      clearInterval(heartbeat);
      this.#restartAfter(FIRST_RETRY_MS);
    });
  }

  #restartAfter(ms: number): void {
    if (this.#closed) return;
    const restart = (): void => {
      this.start().then(
        () => this.#closed || this.#settings.onGap(),
        () => this.#restartAfter(Math.min(2 * ms, LONGEST_RETRY_MS)),
      );
    };
    // The jitter keeps instances from all returning at once.
    this.#retry = setTimeout(restart, ms * (0.5 + Math.random() / 2));
  }
}

/** A pooler sends a made-up process id at start-up, which differs from the server's real one. */
async function isPooled(connection: Connection): Promise<boolean> {
  const { rows } = await connection.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid !== connection.processID;
}
