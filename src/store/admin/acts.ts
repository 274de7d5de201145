import type { Queries } from '../database.ts';

export interface ActRow {
  readonly id: string;
  readonly at: Date;
  readonly action: string;
  readonly operatorId: string | null;
  readonly playerId: string | null;
  readonly subjectId: string | null;
  readonly reason: string | null;
  readonly formerName: string | null;
  readonly newName: string | null;
}

export async function insertAct(db: Queries, act: ActRow): Promise<void> {
  await db.adminAct.createMany({ data: act });
}

/** Newest first. */
export function listActs(
  db: Queries,
  { playerId, after }: { playerId?: string | undefined; after?: string | undefined },
  count: number,
): Promise<ActRow[]> {
  return db.adminAct.findMany({
    where: { playerId, id: { lt: after } },
    orderBy: { id: 'desc' },
    take: count,
  });
}

/** The times that an operator renamed a player, newest first. */
export function listRenames(db: Queries, playerId: string): Promise<ActRow[]> {
  return db.adminAct.findMany({ where: { playerId, action: 'player-renamed' }, orderBy: { id: 'desc' } });
}

/** The acts stay, and lose the text that could name the player. */
export async function eraseFromActs(db: Queries, playerId: string): Promise<void> {
  await db.adminAct.updateMany({
    where: { playerId },
    data: { reason: null, formerName: null, newName: null },
  });
}
