import { z } from 'zod';
import type { Queries } from '../../store/database.ts';
import type { RequestKey } from '../../store/log/request-keys.ts';
import { findPlayer, holdPlayer } from '../../store/players/players.ts';
import { isSuspended } from '../../store/players/suspensions.ts';
import { findTokenById } from '../../store/players/tokens.ts';
import type { App } from '../app.ts';
import { transactWithNotices } from '../notices/commit.ts';
import { accountNotice } from '../notices/from-accounts.ts';
import { SCOPES, type Call } from '../operations/operation.ts';
import { suspended, unauthenticated } from '../operations/problem.ts';
import { holdSignedIn, transact } from '../operations/transaction.ts';
import { issueToken, reissueToken, type TokenOrder } from './credentials.ts';

export const signedInSchema = z
  .strictObject({ id: z.string(), name: z.string(), token: z.string() })
  .meta({ id: 'SignedIn', description: 'A player, and a new token of theirs, which is shown only here.' });

type SignedIn = z.infer<typeof signedInSchema>;

export const signInReceipt = z.object({ tokenId: z.string() });

/** Locks the player until the transaction ends, and refuses one who may not sign in. */
async function admit(db: Queries, id: string): Promise<{ id: string; name: string }> {
  const player = (await holdPlayer(db, id)) ? await findPlayer(db, id) : null;
  if (!player?.name) throw unauthenticated('That player has been erased.');
  if (await isSuspended(db, id)) throw suspended();
  return { id, name: player.name };
}

/** Every way of signing in ends here, with a new token that has the ordinary scopes. Call it in a transaction. */
export async function signIn(db: Queries, token: Omit<TokenOrder, 'scopes'>): Promise<SignedIn> {
  const player = await admit(db, token.playerId);
  const issued = await issueToken(db, { ...token, scopes: SCOPES });
  return { ...player, token: issued.token };
}

/**
 * Commits a new passkey or code. With one, whoever used an operator's link keeps the account after that link's token
 * has expired, so the player is told.
 */
export function addWayToSignIn<Value>(
  { app, caller }: Call<'account'>,
  key: RequestKey | undefined,
  add: (db: Queries) => Promise<Value>,
): Promise<Value> {
  return transactWithNotices(app, key, async (db, notify) => {
    await holdSignedIn(db, caller);
    if (caller.fromOperator) notify([accountNotice(caller.playerId, 'sign-in-method-added', app.now())]);
    return add(db);
  });
}

/** Answers the retry of a sign-in, by giving its token a new secret. */
export function signInAgain(app: Pick<App, 'database' | 'now'>, tokenId: string): Promise<SignedIn> {
  return transact(app, undefined, async (db) => {
    const first = await findTokenById(db, tokenId);
    const player = first && (await admit(db, first.playerId));
    const reissued = await reissueToken(db, tokenId);
    if (!player || !reissued)
      throw unauthenticated('The token that this request made has since been revoked.');
    return { ...player, token: reissued.token };
  });
}
