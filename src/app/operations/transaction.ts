import type { Queries } from '../../store/database.ts';
import { holdPlayer } from '../../store/players/players.ts';
import { saveRequestKey, type RequestKey } from '../../store/log/request-keys.ts';
import { holdToken } from '../../store/players/tokens.ts';
import type { App } from '../app.ts';
import type { Caller } from './operation.ts';
import { unauthenticated } from './problem.ts';

/** Commits a change that appends no events, together with its Idempotency-Key. */
export function transact<Value>(
  app: Pick<App, 'database' | 'now'>,
  key: RequestKey | undefined,
  change: (db: Queries) => Promise<Value>,
): Promise<Value> {
  return app.database.prisma.$transaction(async (db) => {
    await saveRequestKey(db, key, app.now());
    return change(db);
  });
}

/**
 * For a change that would outlive the caller's token, or that erasing the caller must undo. The token may have
 * been revoked since the request began, so it is checked again, and locked until the commit.
 */
export function transactSignedIn<Value>(
  { app, caller }: { readonly app: App; readonly caller: Caller },
  key: RequestKey | undefined,
  change: (db: Queries) => Promise<Value>,
): Promise<Value> {
  return transact(app, key, async (db) => {
    if (!(await holdPlayer(db, caller.playerId)) || !(await holdToken(db, caller.tokenId)))
      throw unauthenticated('That token has been revoked.');
    return change(db);
  });
}
