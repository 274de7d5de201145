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

/** The token may have been revoked since the request began, so this checks it again, and locks it until the commit. */
export async function holdSignedIn(db: Queries, { playerId, tokenId }: Caller): Promise<void> {
  if (!(await holdPlayer(db, playerId)) || !(await holdToken(db, tokenId)))
    throw unauthenticated('That token has been revoked.');
}

/** For a change that would outlive the caller's token, or that erasing the caller must undo. */
export function transactSignedIn<Value>(
  { app, caller }: { readonly app: App; readonly caller: Caller },
  key: RequestKey | undefined,
  change: (db: Queries) => Promise<Value>,
): Promise<Value> {
  return transact(app, key, async (db) => {
    await holdSignedIn(db, caller);
    return change(db);
  });
}
