import { NIL } from 'uuid';
import type { Queries } from './database.ts';
import { jsonField } from './json.ts';

/** The `caller` of a request with no token. */
export const STRANGER = NIL;

/** A key is compared only with its own caller's others, so half of a SHA-256 is ample. */
export const HASH_DIGITS = 32;

export interface RequestKey {
  readonly caller: string;
  /** In hex, as the fingerprint is. */
  readonly key: string;
  readonly fingerprint: string;
  readonly receipt: unknown;
}

export interface StoredRequestKey extends RequestKey {
  readonly createdAt: Date;
}

const bytesOf = (hex: string): Uint8Array<ArrayBuffer> => new Uint8Array(Buffer.from(hex, 'hex'));

/** For a change that appends no events. Call it first in the transaction, so that a repeat waits for the first. */
export async function saveRequestKey(
  db: Queries,
  row: RequestKey | undefined,
  createdAt: Date,
): Promise<void> {
  if (!row) return;
  const { caller, key, fingerprint, receipt } = row;
  await db.requestKey.createMany({
    data: {
      caller,
      key: bytesOf(key),
      fingerprint: bytesOf(fingerprint),
      receipt: jsonField(receipt),
      createdAt,
    },
  });
}

export async function findRequestKey(
  db: Queries,
  caller: string,
  key: string,
): Promise<StoredRequestKey | null> {
  const row = await db.requestKey.findUnique({ where: { caller_key: { caller, key: bytesOf(key) } } });
  return row && { ...row, key, fingerprint: Buffer.from(row.fingerprint).toString('hex') };
}

export async function forgetRequestKey(
  db: Queries,
  { caller, key, createdAt }: StoredRequestKey,
): Promise<void> {
  await db.requestKey.deleteMany({ where: { caller, key: bytesOf(key), createdAt } });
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
