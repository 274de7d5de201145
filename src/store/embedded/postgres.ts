import { resolve } from 'node:path';
import type { ConnectionConfig } from '../connection.ts';
import { DatabaseUnusable, reasonOf } from '../failures.ts';
import { EngineThread } from './engine-thread.ts';
import { claimFolder, type Folder } from './folder.ts';
import { Wire } from './wire.ts';

export interface EmbeddedPostgres {
  /** How pg reaches it, by one connection at a time. */
  readonly config: ConnectionConfig;
  /** Answers whole protocol messages, for whoever holds that connection. */
  readonly exchange: (request: Buffer) => Promise<Buffer>;
  stop(): Promise<void>;
}

/**
 * Starts Postgres on a thread of this process, in a folder that it keeps locked. In a new folder it starts from
 * `template`, or without one, with no tables.
 */
export async function startEmbedded(dataDir: string, template?: URL): Promise<EmbeddedPostgres> {
  const path = resolve(dataDir);
  let folder: Folder | undefined;
  try {
    folder = await claimFolder(path, template);
    return await startIn(folder);
  } catch (error) {
    folder?.release();
    if (error instanceof DatabaseUnusable) throw error;
    throw new DatabaseUnusable(`Cannot use the data folder ${path}: ${reasonOf(error)}.`);
  }
}

async function startIn(folder: Folder): Promise<EmbeddedPostgres> {
  const engine = new EngineThread(folder.cluster);
  await engine.start();
  folder.markStarted();
  return {
    // These are set so that pg does not take them from PGSSLMODE and PGUSER.
    config: { stream: () => new Wire(engine), ssl: false, user: 'postgres' },
    exchange: (request) => engine.exchange(request),
    stop: () => engine.stop().finally(folder.release),
  };
}
