import { batched } from './batch.ts';
import type { Queries } from './database.ts';

export interface PlayerRow {
  readonly id: string;
  /** Null once the player is erased. */
  readonly name: string | null;
  readonly createdAt: Date;
}

export interface TokenRow {
  readonly id: string;
  readonly playerId: string;
  readonly label: string | null;
  readonly scopes: string[];
  readonly createdAt: Date;
}

export interface Bearer {
  readonly playerId: string;
  readonly tokenId: string;
  readonly scopes: readonly string[];
}

/** False when the name is taken. */
export async function insertPlayer(db: Queries, player: PlayerRow & { nameKey: string }): Promise<boolean> {
  return (await db.player.createMany({ data: player, skipDuplicates: true })).count === 1;
}

export async function findPlayer(db: Queries, id: string): Promise<PlayerRow | null> {
  const [row] = await db.$queryRaw<
    PlayerRow[]
  >`SELECT id, name, created_at AS "createdAt" FROM player WHERE id = ${id}`;
  return row ?? null;
}

export function findPlayerByName(db: Queries, nameKey: string): Promise<PlayerRow | null> {
  return db.player.findUnique({ where: { nameKey } });
}

/** The names of those who exist and are not erased. */
export async function readNames(db: Queries, ids: readonly string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await db.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM player WHERE id = ANY (${[...new Set(ids)]}::text[]) AND name IS NOT NULL`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/**
 * Locks the player's row until the transaction ends, which blocks erasure and other callers. False if they are
 * already erased.
 */
export async function holdPlayer(db: Queries, id: string): Promise<boolean> {
  return (
    (await db.$executeRaw`SELECT FROM player WHERE id = ${id} AND name IS NOT NULL FOR NO KEY UPDATE`) > 0
  );
}

/** Erases the player's name, tokens, webhooks, plans and idempotency keys. Their id stays. */
export async function erasePlayer(db: Queries, id: string): Promise<void> {
  await db.player.update({ where: { id }, data: { name: null, nameKey: null } });
  await db.token.deleteMany({ where: { playerId: id } });
  await db.webhook.deleteMany({ where: { playerId: id } });
  await db.plan.deleteMany({ where: { playerId: id } });
  await db.pastPlan.deleteMany({ where: { playerId: id } });
  await db.requestKey.deleteMany({ where: { caller: id } });
}

export async function insertToken(db: Queries, token: TokenRow & { hash: string }): Promise<void> {
  await db.token.createMany({ data: token });
}

/** Gives a token a new secret, so that the old one stops working. Undefined when it has been revoked. */
export async function replaceToken(db: Queries, id: string, hash: string): Promise<TokenRow | undefined> {
  return (await db.token.updateManyAndReturn({ where: { id }, data: { hash } }))[0];
}

export function listTokens(
  db: Queries,
  playerId: string,
  after: string | undefined,
  count: number,
): Promise<TokenRow[]> {
  return db.token.findMany({ where: { playerId, id: { lt: after } }, orderBy: { id: 'desc' }, take: count });
}

export async function tokenExists(db: Queries, id: string): Promise<boolean> {
  return (await db.token.count({ where: { id } })) > 0;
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

export type TokenFinder = (hash: string) => Promise<Bearer | undefined>;

/** Nothing is cached, so a token revoked on one instance stops working on all. Lookups are batched instead. */
export function tokenFinder(db: Queries): TokenFinder {
  return batched(async (hashes: readonly string[]) => {
    const rows = await db.$queryRaw<(Bearer & { hash: string })[]>`
      SELECT hash, id AS "tokenId", player_id AS "playerId", scopes FROM token WHERE hash = ANY (${hashes}::text[])`;
    const found = new Map(rows.map(({ hash, ...bearer }) => [hash, bearer]));
    return hashes.map((hash) => found.get(hash));
  });
}

export async function saveTicket(
  db: Queries,
  ticket: { id: string; hash: string; tokenId: string; expiresAt: Date },
): Promise<void> {
  await db.ticket.upsert({ where: { id: ticket.id }, create: ticket, update: ticket });
}

export async function findTicket(db: Queries, hash: string, now: Date): Promise<Bearer | undefined> {
  const token = await db.token.findFirst({ where: { tickets: { some: { hash, expiresAt: { gt: now } } } } });
  return token ? { playerId: token.playerId, tokenId: token.id, scopes: ['read'] } : undefined;
}

export async function sweepTickets(db: Queries, now: Date): Promise<void> {
  await db.ticket.deleteMany({ where: { expiresAt: { lt: now } } });
}
