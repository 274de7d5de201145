import type { Queries } from '../database.ts';

export async function isSuspended(db: Queries, playerId: string): Promise<boolean> {
  return (await db.player.count({ where: { id: playerId, suspendedAt: { not: null } } })) > 0;
}

/** Null restores them. False when they were already as asked. */
export async function setSuspended(db: Queries, id: string, suspendedAt: Date | null): Promise<boolean> {
  const where = { id, suspendedAt: suspendedAt ? null : { not: null } };
  return (await db.player.updateMany({ where, data: { suspendedAt } })).count > 0;
}

export async function suspendedSince(db: Queries, since: Date): Promise<string[]> {
  const players = await db.player.findMany({ where: { suspendedAt: { gt: since } }, select: { id: true } });
  return players.map(({ id }) => id);
}
