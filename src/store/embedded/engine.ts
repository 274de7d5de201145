import { PGlite } from '@electric-sql/pglite';
import { fatalErrorIn, messagesOf, ROLLBACK } from './protocol.ts';
import { SyncingFS } from './syncing-fs.ts';

/** PGlite touches all of its buffers as it starts, 128 MB by default. The system's cache of files holds the rest. */
const BUFFERS = 'shared_buffers=16MB';

const SETTINGS = [
  'fsync=on',
  // PGlite ignores `fdatasync`, the usual way to sync the log.
  'wal_sync_method=fsync',
  // Filling a new file of the log with zeros would hold up every query for a tenth of a second.
  'wal_init_zero=off',
  // ANALYZE holds up every query too, and this makes its sample a tenth as large.
  'default_statistics_target=10',
  BUFFERS,
  'TimeZone=UTC',
];

/** `-F` turns syncing off. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/**
 * For a new cluster. Each file of the log is unpacked in one piece, and once glibc has freed a piece as large as the
 * usual 16 MB, it gives much less of its free memory back to the system.
 */
const INIT_PARAMS = ['--set', BUFFERS, '--wal-segsize=4'];

/** Starting keeps a core busy for a while, so after a failure wait this long before trying again. */
const RESTART_MS = 2_000;

/**
 * PGlite's one session. When Postgres gives up, as it does on a full disk, PGlite carries on, and spins for ever on
 * the next query. So that instance is dropped, and a new one recovers from the log, as a server's would.
 */
export class Engine {
  readonly #cluster: string;
  #postgres: PGlite | undefined;
  #starting: Promise<void> | undefined;

  constructor(cluster: string) {
    this.#cluster = cluster;
  }

  /** Resolves once Postgres is running. */
  start(): Promise<void> {
    return (this.#starting ??= launch(this.#cluster).then(
      (postgres) => void (this.#postgres = postgres),
      (error: unknown) => {
        setTimeout(() => (this.#starting = undefined), RESTART_MS).unref();
        throw error;
      },
    ));
  }

  /** Ends the transaction that is open, if one is. */
  async rollBack(): Promise<void> {
    if (this.#postgres?.isInTransaction()) await this.exchange(ROLLBACK);
  }

  /** Answers whole protocol messages. If Postgres gives up, this rejects, and `start` is needed again. */
  async exchange(request: Buffer): Promise<Buffer> {
    const postgres = this.#postgres;
    if (!postgres) throw new Error('Postgres has stopped');
    const replies: Buffer[] = [];
    try {
      for (const message of messagesOf(request)) replies.push(await answer(postgres, message));
    } catch (error) {
      this.#postgres = this.#starting = undefined;
      await abandon(postgres);
      throw error;
    }
    return Buffer.concat(replies);
  }

  async stop(): Promise<void> {
    await this.#starting?.catch(() => undefined);
    const postgres = this.#postgres;
    this.#postgres = undefined;
    await postgres?.close();
  }
}

async function launch(cluster: string): Promise<PGlite> {
  // PGlite's own errors give no cause, which is only in Postgres's log.
  let fatal: string | undefined;
  const onStderr = (line: string): boolean => {
    fatal ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    return false;
  };
  const postgres = new PGlite({
    fs: new SyncingFS(cluster),
    startParams: START_PARAMS,
    initDbStartParams: INIT_PARAMS,
    onStderr,
  });
  try {
    await postgres.waitReady;
    return postgres;
  } catch (error) {
    await abandon(postgres);
    throw fatal ? new Error(fatal) : error;
  }
}

/** `execProtocolRaw` would also parse each reply, and keep what it parsed for ever. */
async function answer(postgres: PGlite, message: Buffer): Promise<Buffer> {
  const parts: Buffer[] = [];
  await postgres.execProtocolRawStream(message, {
    syncToFs: false,
    onRawData: (bytes) => parts.push(Buffer.from(bytes)),
  });
  const reply = Buffer.concat(parts);
  const fatal = fatalErrorIn(reply);
  if (fatal !== undefined) throw new Error(fatal);
  return reply;
}

/** Lets go of an instance that cannot be shut down. Its timer would keep the process alive. */
async function abandon(postgres: PGlite): Promise<void> {
  try {
    const clearTimer: () => void = Reflect.get(postgres.Module, '_clear_setitimer');
    clearTimer();
    await postgres.fs?.closeFs();
  } catch {
    // It failed before it had a timer or any files.
  }
}
