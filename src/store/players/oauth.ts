import type { Queries } from '../database.ts';
import { unexpired } from './tokens.ts';

export interface AuthorizationCodeRow {
  readonly id: string;
  readonly hash: string;
  readonly playerId: string;
  readonly clientId: string;
  readonly redirectUri: string;
  readonly appOrigin: string;
  readonly scopes: string[];
  readonly challenge: string;
  readonly expiresAt: Date;
}

/** All the tokens that one player has given to one origin. */
export interface AppRow {
  readonly origin: string;
  readonly scopes: string[];
  readonly approvedAt: Date;
  readonly expiresAt: Date;
  readonly lastUsedAt: Date | null;
}

/** An expired code is kept this long, so that a replay can still revoke the token that it gave. */
const REPLAY_WINDOW = 86_400_000;

export async function insertCode(db: Queries, code: AuthorizationCodeRow): Promise<void> {
  await db.authorizationCode.createMany({ data: code });
}

export function findCode(db: Queries, hash: string): Promise<AuthorizationCodeRow | null> {
  return db.authorizationCode.findUnique({ where: { hash } });
}

/** False if it was already used. Of two transactions that race, the second waits for the first to end. */
export async function useCode(db: Queries, hash: string): Promise<boolean> {
  return (
    (await db.authorizationCode.updateMany({ where: { hash, used: false }, data: { used: true } })).count > 0
  );
}

export async function deleteUnusedCode(db: Queries, id: string): Promise<boolean> {
  return (await db.authorizationCode.deleteMany({ where: { id, used: false } })).count > 0;
}

export async function sweepAuthorizationCodes(db: Queries, now: Date): Promise<void> {
  await db.authorizationCode.deleteMany({
    where: { expiresAt: { lt: new Date(now.getTime() - REPLAY_WINDOW) } },
  });
}

export async function listApps(
  db: Queries,
  playerId: string,
  now: Date,
  after: string,
  count: number,
): Promise<AppRow[]> {
  const tokens = await db.token.findMany({
    where: { playerId, appOrigin: { not: null }, ...unexpired(now) },
    select: { id: true },
  });
  return db.$queryRaw<AppRow[]>`
    SELECT app_origin AS origin, array_agg(DISTINCT scope) AS scopes, max(created_at) AS "approvedAt",
      max(expires_at) AS "expiresAt", max(last_used_at) AS "lastUsedAt"
    FROM token, unnest(scopes) AS scope
    WHERE id = ANY (${tokens.map(({ id }) => id)}::text[]) AND app_origin COLLATE "C" > ${after}
    GROUP BY app_origin ORDER BY app_origin COLLATE "C" LIMIT ${count}`;
}

/** False if the app held nothing. Codes go first, which waits for any exchange, so that its token is deleted too. */
export async function deleteApp(db: Queries, playerId: string, appOrigin: string): Promise<boolean> {
  const codes = await db.authorizationCode.deleteMany({ where: { playerId, appOrigin } });
  const tokens = await db.token.deleteMany({ where: { playerId, appOrigin } });
  return codes.count + tokens.count > 0;
}

/** Gives the id of the player whose token it was, if there was one. */
export async function deleteTokenByHash(db: Queries, hash: string): Promise<string | undefined> {
  const rows = await db.$queryRaw<{ playerId: string }[]>`
    DELETE FROM token WHERE hash = ${hash} RETURNING player_id AS "playerId"`;
  return rows[0]?.playerId;
}
