import { EventEmitter } from 'node:events';
import type { Changes } from '../log/changes.ts';
import { connect, type ConnectionConfig } from '../connection.ts';
import { DatabaseUnusable } from '../failures.ts';
import { readMigrations } from '../schema/migrate.ts';
import { isInUse } from './folder.ts';
import { readRelayFile, removeRelayFile, writeRelayFile } from './relay-file.ts';
import { RELAY_HOST, startRelay, type Session } from './relay.ts';

export interface Sharing {
  /** Says that anything may have changed, whenever a command has finished. */
  readonly changes: Changes;
  readonly stop: () => Promise<void>;
}

/** Lets commands reach the database that this process has open. */
export async function share(dataDir: string, session: Session): Promise<Sharing> {
  const commands = new EventEmitter();
  const relay = await startRelay(session, () => commands.emit('finished', null));
  try {
    writeRelayFile(dataDir, relay);
  } catch (error) {
    await relay.close();
    throw error;
  }
  return {
    changes: {
      announce: () => undefined,
      listen(listener) {
        commands.on('finished', listener);
        return () => void commands.off('finished', listener);
      },
    },
    stop: () => relay.close().then(() => removeRelayFile(dataDir)),
  };
}

/** How to reach the service that has this folder open, if one has. */
export async function findShared(
  dataDir: string,
): Promise<{ config: ConnectionConfig; schema: string } | undefined> {
  const address = readRelayFile(dataDir);
  // A killed service leaves its file behind, and its port may be another program's by now.
  if (!address || !isInUse(dataDir)) return undefined;
  const config = { ...address, host: RELAY_HOST, ssl: false, user: 'postgres' };
  // This fails if the service is stopping, or is in another container.
  const connection = await connect({ ...config, connectionTimeoutMillis: 30_000 }).catch(() => undefined);
  if (!connection) return undefined;
  try {
    const { rows } = await connection.query<{ schema: string; applied: string[] }>(
      'SELECT current_schema() AS schema, array_agg(migration_name::text) AS applied FROM _prisma_migrations',
    );
    const known = (await readMigrations()).map(({ name }) => name);
    // Migrating would change the tables under the running service.
    if (rows[0]?.applied.sort().join() !== known.join()) {
      throw new DatabaseUnusable(
        `The service that is using ${dataDir} is another release. Restart it, or run this command with that release.`,
      );
    }
    return { config, schema: rows[0].schema };
  } finally {
    await connection.end();
  }
}
