import type { Queries } from '../database.ts';

export interface PublicKeyRow {
  readonly id: string;
  readonly publicKey: string;
  readonly createdAt: Date;
}

export interface KeyPairRow extends PublicKeyRow {
  readonly privateKey: string;
}

const IN_USE = { privateKey: { not: null } };

export async function readKeyInUse(db: Queries): Promise<KeyPairRow | undefined> {
  const row = await db.signingKey.findFirst({ where: IN_USE });
  return row?.privateKey ? { ...row, privateKey: row.privateKey } : undefined;
}

/** The key in use, and then the others, newest first. */
export function readPublicKeys(db: Queries): Promise<PublicKeyRow[]> {
  return db.$queryRaw`
    SELECT id, public_key AS "publicKey", created_at AS "createdAt" FROM signing_key
    ORDER BY private_key IS NULL, created_at DESC, id`;
}

/** Keeps out other writers until the transaction ends, so that only one key is ever in use. */
export async function lockKeys(db: Queries): Promise<void> {
  await db.$executeRaw`LOCK TABLE signing_key IN EXCLUSIVE MODE`;
}

/** Call it under `lockKeys`. The key that was in use keeps only its public half. */
export async function putKeyInUse(db: Queries, row: KeyPairRow): Promise<void> {
  await db.signingKey.updateMany({ where: IN_USE, data: { privateKey: null } });
  await db.signingKey.upsert({ where: { id: row.id }, create: row, update: { privateKey: row.privateKey } });
}

/** False if there is no such key, or it is in use. */
export async function deleteOldKey(db: Queries, id: string): Promise<boolean> {
  return (await db.signingKey.deleteMany({ where: { id, privateKey: null } })).count > 0;
}

/**
 * Replaces an empty installation's keys, which have signed nothing, with those that `fill` stores. If none of these
 * can sign, the key that was in use stays so.
 */
export async function replaceKeys<Value>(db: Queries, fill: () => Promise<Value>): Promise<Value> {
  await lockKeys(db);
  const own = await readKeyInUse(db);
  await db.signingKey.deleteMany();
  const filled = await fill();
  if (own && !(await readKeyInUse(db))) await putKeyInUse(db, own);
  return filled;
}
