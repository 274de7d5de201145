import type { Queries } from '../store/database.ts';
import { saveRequestKey, type RequestKey } from '../store/request-keys.ts';
import type { App } from './app.ts';

/** Commits a change that appends no events, together with its Idempotency-Key. */
export function transact<Value>(
  app: App,
  key: RequestKey | undefined,
  change: (db: Queries) => Promise<Value>,
): Promise<Value> {
  return app.database.prisma.$transaction(async (db) => {
    await saveRequestKey(db, key, app.now());
    return change(db);
  });
}
