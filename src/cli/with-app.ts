import type { App } from '../app/app.ts';
import { createApp } from '../app/create-app.ts';
import { openDatabase } from '../store/database.ts';
import { databaseSettings, revocationsPath, type PlaceFlags } from './database-options.ts';

const ignore = (): void => undefined;

/**
 * Opens the installation for one command of the operator's, whose queries may take as long as they need. A running
 * service that has the embedded database waits for each of its transactions, so a command keeps them short, or
 * asks to be `alone`.
 */
export async function withApp<Value>(
  options: PlaceFlags & { alone?: boolean },
  task: (app: App) => Promise<Value>,
): Promise<Value> {
  const embedded = options.alone ? undefined : 'join';
  const database = await openDatabase({ ...databaseSettings(options), queryTimeoutMs: 0, embedded });
  const app = createApp(
    database,
    { rateLimit: 0, allowPrivateWebhooks: false, revocationsFile: revocationsPath(options) },
    { warn: ignore, error: ignore },
  );
  try {
    return await task(app);
  } finally {
    await app.close();
    await database.close();
  }
}
