import type { Queries } from '../database.ts';

export interface PlayerRow {
  readonly id: string;
  /** Null once the player is erased. */
  readonly name: string | null;
  readonly createdAt: Date;
}

/** False when the name is taken. */
export async function insertPlayer(
  db: Queries,
  player: PlayerRow & { nameKey: string; skeletons: string[] },
): Promise<boolean> {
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

/** Erases the player's name, means of signing in, notices, webhooks, plans and idempotency keys. Their id stays. */
export async function erasePlayer(db: Queries, id: string): Promise<void> {
  await db.player.update({ where: { id }, data: { name: null, nameKey: null, skeletons: [] } });
  await db.token.deleteMany({ where: { playerId: id } });
  await db.passkey.deleteMany({ where: { playerId: id } });
  await db.signInCode.deleteMany({ where: { playerId: id } });
  await db.authorizationCode.deleteMany({ where: { playerId: id } });
  await db.notice.deleteMany({ where: { audience: id } });
  await db.webhook.deleteMany({ where: { playerId: id } });
  await db.plan.deleteMany({ where: { playerId: id } });
  await db.pastPlan.deleteMany({ where: { playerId: id } });
  await db.requestKey.deleteMany({ where: { caller: id } });
}
