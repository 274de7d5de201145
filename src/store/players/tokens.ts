import { batched } from '../batch.ts';
import type { Queries } from '../database.ts';
import type { Prisma } from '../generated/client.ts';

export interface TokenRow {
  readonly id: string;
  readonly playerId: string;
  readonly label: string | null;
  readonly scopes: string[];
  readonly createdAt: Date;
  readonly expiresAt: Date | null;
  readonly lastUsedAt: Date | null;
  readonly appOrigin: string | null;
  readonly fromOperator: boolean;
}

export interface Bearer {
  readonly playerId: string;
  readonly tokenId: string;
  readonly scopes: readonly string[];
  readonly expiresAt: Date | null;
  readonly appOrigin: string | null;
  readonly fromOperator: boolean;
  readonly suspended: boolean;
}

/** A token's use is written at most this often, so that nearly every request only reads. */
const LAST_USE_PRECISION = 60_000;

/** An app's token ends early, once it has gone unused for this long. */
const APP_IDLE_LIMIT = 90 * 86_400_000;

type Lifetime = Pick<TokenRow, 'appOrigin' | 'createdAt' | 'expiresAt' | 'lastUsedAt'>;

/** When a token ended, or else the latest that it can end. */
export function expiryOf({ appOrigin, createdAt, expiresAt, lastUsedAt }: Lifetime, now: Date): Date | null {
  const idleAt = new Date((lastUsedAt ?? createdAt).getTime() + APP_IDLE_LIMIT);
  const endedIdle = appOrigin !== null && idleAt <= now && (!expiresAt || idleAt < expiresAt);
  return endedIdle ? idleAt : expiresAt;
}

/** The same rule as `expiryOf`, as a condition for a query. */
export function unexpired(now: Date): Prisma.TokenWhereInput {
  const recently = { gt: new Date(now.getTime() - APP_IDLE_LIMIT) };
  return {
    AND: [
      { OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] },
      { OR: [{ appOrigin: null }, { lastUsedAt: recently }, { createdAt: recently }] },
    ],
  };
}

export async function insertToken(db: Queries, token: TokenRow & { hash: string }): Promise<void> {
  await db.token.createMany({ data: token });
}

/** Gives a token a new secret, so that the old one stops working. Undefined when it has been revoked. */
export async function replaceToken(db: Queries, id: string, hash: string): Promise<TokenRow | undefined> {
  return (await db.token.updateManyAndReturn({ where: { id }, data: { hash } }))[0];
}

export function findTokenById(db: Queries, id: string): Promise<TokenRow | null> {
  return db.token.findUnique({ where: { id } });
}

export function listTokens(
  db: Queries,
  playerId: string,
  after: string | undefined,
  count: number,
): Promise<TokenRow[]> {
  return db.token.findMany({ where: { playerId, id: { lt: after } }, orderBy: { id: 'desc' }, take: count });
}

export async function tokenWorks(db: Queries, id: string, now: Date): Promise<boolean> {
  return (await db.token.count({ where: { id, ...unexpired(now), player: { suspendedAt: null } } })) > 0;
}

/** Whether it has expired or been revoked. A suspension does not end a token. */
export async function tokenHasEnded(db: Queries, id: string, now: Date): Promise<boolean> {
  return (await db.token.count({ where: { id, ...unexpired(now) } })) === 0;
}

/**
 * Blocks the token's revocation until the transaction ends. Call `holdPlayer` first, to lock in the same order as
 * an erasure.
 */
export async function holdToken(db: Queries, id: string): Promise<boolean> {
  return (await db.$executeRaw`SELECT FROM token WHERE id = ${id} FOR KEY SHARE`) > 0;
}

export async function deleteToken(db: Queries, playerId: string, id: string): Promise<boolean> {
  return (await db.token.deleteMany({ where: { id, playerId } })).count > 0;
}

/** It also finds a token that has expired or is suspended, so that its holder can be told why it has stopped working. */
export type TokenFinder = (hash: string) => Promise<Bearer | undefined>;

type Found = Bearer & Lifetime & { hash: string };

/** Nothing is cached, so a token revoked on one instance stops working on all. Lookups are batched instead. */
export function tokenFinder(db: Queries, now: () => Date, report: (error: unknown) => void): TokenFinder {
  return batched(async (hashes: readonly string[]) => {
    const stored = await db.$queryRaw<Found[]>`
      SELECT hash, id AS "tokenId", player_id AS "playerId", scopes, expires_at AS "expiresAt",
        created_at AS "createdAt", last_used_at AS "lastUsedAt", app_origin AS "appOrigin",
        from_operator AS "fromOperator",
        (SELECT suspended_at IS NOT NULL FROM player WHERE id = player_id) AS suspended
      FROM token WHERE hash = ANY (${hashes}::text[])`;
    const rows = stored.map((row) => ({ ...row, expiresAt: expiryOf(row, now()) }));
    // A database that cannot be written to can still answer reads.
    await noteUse(db, rows, now()).catch(report);
    const found = new Map(rows.map(({ hash, createdAt, lastUsedAt, ...bearer }) => [hash, bearer]));
    return hashes.map((hash) => found.get(hash));
  });
}

async function noteUse(db: Queries, tokens: readonly Found[], now: Date): Promise<void> {
  const due = tokens
    .filter(({ expiresAt }) => !expiresAt || expiresAt > now)
    .filter(({ lastUsedAt }) => now.getTime() - (lastUsedAt?.getTime() ?? 0) >= LAST_USE_PRECISION)
    .map(({ tokenId }) => tokenId);
  if (due.length === 0) return;
  // No request waits for a lock, or for the disk, on account of this.
  await db.$executeRaw`
    UPDATE token SET last_used_at = ${now.toISOString()}::timestamptz
    FROM (SELECT set_config('synchronous_commit', 'off', true)) AS setting
    WHERE id IN (SELECT id FROM token WHERE id = ANY (${due}::text[]) FOR NO KEY UPDATE SKIP LOCKED)`;
}

export async function sweepTokens(db: Queries, expiredBefore: Date): Promise<void> {
  await db.token.deleteMany({ where: { expiresAt: { lt: expiredBefore } } });
}

export async function saveTicket(
  db: Queries,
  ticket: { id: string; hash: string; tokenId: string; expiresAt: Date },
): Promise<void> {
  await db.ticket.upsert({ where: { id: ticket.id }, create: ticket, update: ticket });
}

export async function findTicket(db: Queries, hash: string, now: Date): Promise<Bearer | undefined> {
  const token = await db.token.findFirst({
    where: { tickets: { some: { hash, expiresAt: { gt: now } } } },
    include: { player: true },
  });
  if (!token) return undefined;
  const { id: tokenId, playerId, expiresAt, appOrigin, fromOperator, player } = token;
  return {
    playerId,
    tokenId,
    scopes: ['read'],
    expiresAt,
    appOrigin,
    fromOperator,
    suspended: player.suspendedAt !== null,
  };
}

export async function sweepTickets(db: Queries, now: Date): Promise<void> {
  await db.ticket.deleteMany({ where: { expiresAt: { lt: now } } });
}
