import { NIL } from 'uuid';
import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { json } from '../json.ts';

/** The `caller` of a request with no token. */
export const STRANGER = NIL;

export interface RequestKey {
  readonly caller: string;
  /** The start of a SHA-256, in hex, as the fingerprint is. */
  readonly key: string;
  readonly fingerprint: string;
  readonly receipt: unknown;
}

export interface StoredRequestKey extends RequestKey {
  readonly createdAt: Date;
}

function isKey(caller: string, key: string): Prisma.Sql {
  return Prisma.sql`caller = ${caller}::uuid AND key = decode(${key}, 'hex')`;
}

/** For a change that appends no events. Call it first in the transaction, so that a repeat waits for the first. */
export async function saveRequestKey(
  db: Queries,
  row: RequestKey | undefined,
  createdAt: Date,
): Promise<void> {
  if (!row) return;
  const { caller, key, fingerprint, receipt } = row;
  const saved = await db.$executeRaw`
    INSERT INTO request_key (caller, key, fingerprint, receipt, created_at)
    VALUES (${caller}::uuid, decode(${key}, 'hex'), decode(${fingerprint}, 'hex'), ${json(receipt)},
      ${createdAt.toISOString()}::timestamptz)
    ON CONFLICT DO NOTHING`;
  if (saved === 0) throw new KeyTaken();
}

export async function findRequestKey(
  db: Queries,
  caller: string,
  key: string,
): Promise<StoredRequestKey | null> {
  const [row] = await db.$queryRaw<StoredRequestKey[]>`
    SELECT caller::text, encode(key, 'hex') AS key, encode(fingerprint, 'hex') AS fingerprint, receipt,
      created_at AS "createdAt"
    FROM request_key WHERE ${isKey(caller, key)}`;
  return row ?? null;
}

export async function forgetRequestKey(
  db: Queries,
  { caller, key, createdAt }: StoredRequestKey,
): Promise<void> {
  await db.$executeRaw`
    DELETE FROM request_key WHERE ${isKey(caller, key)} AND created_at = ${createdAt.toISOString()}::timestamptz`;
}

const SWEEP_SIZE = 1000;

/** Deletes some of the keys made before a time, and says whether there may be more. */
export async function sweepRequestKeys(db: Queries, before: Date): Promise<boolean> {
  const deleted = await db.$executeRaw`
    DELETE FROM request_key WHERE (caller, key) IN (
      SELECT caller, key FROM request_key WHERE created_at < ${before.toISOString()}::timestamptz LIMIT ${SWEEP_SIZE})`;
  return deleted === SWEEP_SIZE;
}

/** Thrown by a commit whose key is already stored. */
export class KeyTaken extends Error {}
