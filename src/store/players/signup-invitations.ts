import type { Queries } from '../database.ts';

export interface InvitationRow {
  readonly id: string;
  readonly label: string | null;
  readonly usesLeft: number;
  readonly createdAt: Date;
  readonly expiresAt: Date;
}

function usable(now: Date): { usesLeft: { gt: number }; expiresAt: { gt: Date } } {
  return { usesLeft: { gt: 0 }, expiresAt: { gt: now } };
}

export async function insertInvitation(db: Queries, row: InvitationRow & { hash: string }): Promise<void> {
  await db.signupInvitation.createMany({ data: row });
}

/** Gives it a new secret. Undefined when it has been revoked. */
export async function replaceInvitation(
  db: Queries,
  id: string,
  hash: string,
): Promise<InvitationRow | undefined> {
  return (await db.signupInvitation.updateManyAndReturn({ where: { id }, data: { hash } }))[0];
}

/** Those that can still be used, newest first. */
export function listInvitations(
  db: Queries,
  now: Date,
  after: string | undefined,
  count: number,
): Promise<InvitationRow[]> {
  return db.signupInvitation.findMany({
    where: { ...usable(now), id: { lt: after } },
    orderBy: { id: 'desc' },
    take: count,
  });
}

/** Takes one use, if it has one left. It is one statement, so two people cannot both take the last. */
export async function spendInvitation(db: Queries, hash: string, now: Date): Promise<boolean> {
  const spent = await db.$executeRaw`
    UPDATE signup_invitation SET uses_left = uses_left - 1
    WHERE hash = ${hash} AND uses_left > 0 AND expires_at > ${now.toISOString()}::timestamptz`;
  return spent > 0;
}

export async function deleteInvitation(db: Queries, id: string): Promise<boolean> {
  return (await db.signupInvitation.deleteMany({ where: { id } })).count > 0;
}

/** A label may name a person, so it is not kept once it is of no use. */
export async function sweepInvitations(db: Queries, now: Date): Promise<void> {
  await db.signupInvitation.deleteMany({ where: { NOT: usable(now) } });
}
