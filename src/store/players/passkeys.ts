import type { Queries } from '../database.ts';

export interface PasskeyRow {
  readonly id: string;
  readonly playerId: string;
  readonly credentialId: string;
  readonly publicKey: string;
  readonly counter: bigint;
  readonly verifiesUser: boolean;
  readonly label: string | null;
  readonly createdAt: Date;
  readonly lastUsedAt: Date | null;
}

/** False if that credential is already someone's. */
export async function insertPasskey(db: Queries, passkey: PasskeyRow): Promise<boolean> {
  return (await db.passkey.createMany({ data: passkey, skipDuplicates: true })).count > 0;
}

export function findPasskey(
  db: Queries,
  where: { id: string } | { credentialId: string },
): Promise<PasskeyRow | null> {
  return db.passkey.findUnique({ where });
}

export function listPasskeys(
  db: Queries,
  playerId: string,
  after: string | undefined,
  count: number,
): Promise<PasskeyRow[]> {
  return db.passkey.findMany({
    where: { playerId, id: { lt: after } },
    orderBy: { id: 'desc' },
    take: count,
  });
}

/** False if it has been deleted meanwhile. */
export async function notePasskeyUse(
  db: Queries,
  id: string,
  counter: number,
  lastUsedAt: Date,
): Promise<boolean> {
  return (await db.passkey.updateMany({ where: { id }, data: { counter, lastUsedAt } })).count > 0;
}

export async function removePasskey(db: Queries, playerId: string, id: string): Promise<boolean> {
  return (await db.passkey.deleteMany({ where: { id, playerId } })).count > 0;
}

export async function insertChallenge(
  db: Queries,
  data: { id: string; tokenId: string | null; expiresAt: Date },
): Promise<void> {
  await db.passkeyChallenge.createMany({ data });
}

/** Uses a challenge up. False if it is unknown, has expired, or was made for another token. */
export async function takeChallenge(
  db: Queries,
  id: string,
  tokenId: string | null,
  now: Date,
): Promise<boolean> {
  return (await db.passkeyChallenge.deleteMany({ where: { id, tokenId, expiresAt: { gt: now } } })).count > 0;
}

export async function sweepChallenges(db: Queries, now: Date): Promise<void> {
  await db.passkeyChallenge.deleteMany({ where: { expiresAt: { lt: now } } });
}
