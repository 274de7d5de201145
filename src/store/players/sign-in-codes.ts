import type { Queries } from '../database.ts';
import type { Prisma } from '../generated/client.ts';

export interface SignInCodeRow {
  readonly id: string;
  readonly playerId: string;
  readonly kind: string;
  readonly createdAt: Date;
  readonly expiresAt: Date | null;
}

function unexpired(now: Date): Prisma.SignInCodeWhereInput {
  return { OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] };
}

export async function insertSignInCode(db: Queries, code: SignInCodeRow & { hash: string }): Promise<void> {
  await db.signInCode.createMany({ data: code });
}

export function findSignInCode(db: Queries, hash: string, now: Date): Promise<SignInCodeRow | null> {
  return db.signInCode.findFirst({ where: { hash, ...unexpired(now) } });
}

export function listSignInCodes(
  db: Queries,
  playerId: string,
  now: Date,
  after: string | undefined,
  count: number,
): Promise<SignInCodeRow[]> {
  const where = { playerId, id: { lt: after }, ...unexpired(now) };
  return db.signInCode.findMany({ where, orderBy: { id: 'desc' }, take: count });
}

/** Deletes those of a player's codes that match. False if there were none. */
export async function deleteSignInCodes(
  db: Queries,
  playerId: string,
  which: { id: string } | { kind: string } | { hash: string },
): Promise<boolean> {
  return (await db.signInCode.deleteMany({ where: { playerId, ...which } })).count > 0;
}

export async function sweepSignInCodes(db: Queries, now: Date): Promise<void> {
  await db.signInCode.deleteMany({ where: { expiresAt: { lt: now } } });
}
