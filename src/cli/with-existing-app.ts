import { resolve } from 'node:path';
import type { App } from '../app/app.ts';
import { databaseSettings, type PlaceFlags } from './database-options.ts';
import { withApp } from './with-app.ts';

/**
 * Like `withApp`, but the database must exist. Otherwise a mistyped folder would become a new installation, and
 * its empty export could replace a good one.
 */
export async function withExistingApp<Value>(
  options: PlaceFlags,
  task: (app: App) => Promise<Value>,
): Promise<Value> {
  const { url, dataDir } = databaseSettings(options);
  if (url || (await import('../store/embedded/folder.ts')).holdsDatabase(dataDir))
    return withApp(options, task);
  throw new Error(
    `There is no database in ${resolve(dataDir)}. Give its folder with --data, or set DATABASE_URL.`,
  );
}
