import { PrismaPg } from '@prisma/adapter-pg';
import { existsSync } from 'node:fs';
import type pg from 'pg';
import { noChanges, ServerChanges, type Changes } from './log/changes.ts';
import { connect, createPool, type ConnectionConfig } from './connection.ts';
import { PrismaClient, type Prisma } from './generated/client.ts';
import { readFunctions } from './schema/functions.ts';
import { migrate, readMigrations } from './schema/migrate.ts';
import { findServer } from './server/config.ts';
import { checkSuitable } from './schema/suitability.ts';

export interface DatabaseSettings {
  /** A Postgres server. Without one, the database is embedded, in `dataDir`. */
  url?: string | undefined;
  dataDir: string;
  /** A URL of the same database that bypasses any transaction pooler, for listening to other instances' changes. */
  listenUrl?: string | undefined;
  /** How long a server may take over one query: 10 seconds unless set. Bulk work sets 0, for no limit. */
  queryTimeoutMs?: number | undefined;
  /**
   * One process at a time can open the embedded database. With `share`, it lets others in. With `join`, it goes
   * through the process that shares it, if there is one.
   */
  embedded?: 'share' | 'join' | undefined;
}

export interface Database {
  readonly prisma: PrismaClient;
  readonly kind: 'embedded' | 'server';
  readonly changes: Changes;
  close(): Promise<void>;
}

/** The client, or a transaction on it. */
export type Queries = Prisma.TransactionClient;

/** A migrated cluster for the embedded database, which the build makes. The source has none. */
const TEMPLATE = new URL('../cluster.zip', import.meta.url);

const QUERY_MS = 10_000;
const HEARTBEAT_ANSWER_MS = 3_000;
const POOL_SIZE = 10;

/** `maxWait` is long: a server's pool has its own timeout, and the embedded database always answers in the end. */
const TRANSACTIONS = { maxWait: 3_600_000, timeout: 30_000 };

/** Connects and migrates, or throws `DatabaseUnusable`. */
export async function openDatabase(settings: DatabaseSettings): Promise<Database> {
  if (settings.url) return openServer(settings.url, settings);
  const joined = settings.embedded === 'join' ? await joinEmbedded(settings.dataDir) : undefined;
  return joined ?? openEmbedded(settings);
}

async function openServer(url: string, { listenUrl, queryTimeoutMs }: DatabaseSettings): Promise<Database> {
  const server = await findServer(url, process.env);
  const listener = listenUrl ? await findServer(listenUrl, process.env) : server;
  const schema = await prepare(server.config, server.schema);
  const pool = createPool({ ...server.config, answerMs: queryTimeoutMs ?? QUERY_MS, max: POOL_SIZE });
  const listenConfig = { ...listener.config, answerMs: HEARTBEAT_ANSWER_MS };
  const changes = new ServerChanges(pool, listenConfig, Boolean(listenUrl));
  await changes.start();
  const prisma = prismaOver(pool, schema);
  const close = once(async () => {
    await changes.close();
    await prisma.$disconnect();
    await pool.end();
  });
  return { prisma, kind: 'server', changes, close };
}

async function joinEmbedded(dataDir: string): Promise<Database | undefined> {
  const shared = await (await import('./embedded/sharing.ts')).findShared(dataDir);
  if (!shared) return undefined;
  const pool = createPool({ ...shared.config, max: 1, idleTimeoutMillis: 0 });
  const prisma = prismaOver(pool, shared.schema);
  const close = once(() => prisma.$disconnect().then(() => pool.end()));
  return { prisma, kind: 'embedded', changes: noChanges, close };
}

async function openEmbedded({ dataDir, embedded }: DatabaseSettings): Promise<Database> {
  // Imported here, so that an instance on a server never pays for PGlite.
  const { startEmbedded } = await import('./embedded/postgres.ts');
  const { startUpkeep } = await import('./embedded/upkeep.ts');
  const postgres = await startEmbedded(dataDir, existsSync(TEMPLATE) ? TEMPLATE : undefined);
  const schema = await prepare(postgres.config).catch(async (error: unknown) => {
    await postgres.stop();
    throw error;
  });
  const pool = createPool({ ...postgres.config, max: 1, idleTimeoutMillis: 0 });
  const stopUpkeep = startUpkeep(pool);
  const prisma = prismaOver(pool, schema);
  const close = once(async () => {
    await stopUpkeep();
    // Ending a pool drops its queued queries, so first wait for one more query to get through the queue.
    await pool.query('SELECT').catch(() => undefined);
    await prisma.$disconnect();
    await pool.end();
    await postgres.stop();
  });
  if (embedded !== 'share') return { prisma, kind: 'embedded', changes: noChanges, close };
  try {
    const { share } = await import('./embedded/sharing.ts');
    const { changes, stop } = await share(dataDir, { pool, exchange: postgres.exchange });
    return { prisma, kind: 'embedded', changes, close: once(() => stop().finally(close)) };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Migrates, however long that takes, and returns the schema that holds the tables. */
async function prepare(config: ConnectionConfig, wantedSchema?: string): Promise<string> {
  const [migrations, functions] = await Promise.all([readMigrations(), readFunctions()]);
  const connection = await connect({ ...config, answerMs: 0 });
  try {
    const schema = await checkSuitable(connection, wantedSchema);
    await migrate(connection, migrations, functions);
    return schema;
  } finally {
    await connection.end();
  }
}

function prismaOver(pool: pg.Pool, schema: string): PrismaClient {
  const adapter = new PrismaPg(pool, { schema });
  return new PrismaClient({ adapter, errorFormat: 'minimal', transactionOptions: TRANSACTIONS });
}

function once(action: () => Promise<void>): () => Promise<void> {
  let done: Promise<void> | undefined;
  return () => (done ??= action());
}
