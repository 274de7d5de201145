import { PGlite } from '@electric-sql/pglite';
import { resolve } from 'node:path';
import type { ConnectionConfig } from '../connection.ts';
import { DatabaseUnusable, reasonOf } from '../failures.ts';
import { SyncingFS } from './disk.ts';
import { claimFolder, type Folder } from './folder.ts';
import { Wire } from './wire.ts';

/** `-F` turns syncing off, and PGlite ignores `fdatasync`, the usual way to sync the log. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['fsync=on', 'wal_sync_method=fsync', 'TimeZone=UTC'].flatMap((setting) => ['-c', setting]),
];

export interface EmbeddedPostgres {
  /** How pg reaches it, by one connection at a time. */
  readonly config: ConnectionConfig;
  stop(): Promise<void>;
}

/** Starts Postgres inside this process, on a folder that it keeps locked. */
export async function startEmbedded(dataDir: string): Promise<EmbeddedPostgres> {
  const path = resolve(dataDir);
  let folder: Folder | undefined;
  try {
    folder = await claimFolder(path);
    return await startIn(folder);
  } catch (error) {
    folder?.release();
    if (error instanceof DatabaseUnusable) throw error;
    throw new DatabaseUnusable(`Cannot use the data folder ${path}: ${reasonOf(error)}.`);
  }
}

async function startIn(folder: Folder): Promise<EmbeddedPostgres> {
  const postgres = await PGlite.create({ fs: new SyncingFS(folder.cluster), startParams: START_PARAMS });
  folder.markStarted();
  return {
    // These are set so that pg does not take them from PGSSLMODE and PGUSER.
    config: { stream: () => new Wire(postgres), ssl: false, user: 'postgres' },
    async stop() {
      await postgres.close();
      folder.release();
    },
  };
}
