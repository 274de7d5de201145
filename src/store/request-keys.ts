import type { Queries } from './database.ts';
import { jsonField } from './json.ts';

export interface RequestKey {
  readonly caller: string;
  readonly key: string;
  readonly fingerprint: string;
  readonly receipt: unknown;
}

export interface StoredRequestKey extends RequestKey {
  readonly createdAt: Date;
}

/** For a change that appends no events. Call it first in the transaction, so that a repeat waits for the first. */
export async function saveRequestKey(
  db: Queries,
  key: RequestKey | undefined,
  createdAt: Date,
): Promise<void> {
  if (key) await db.requestKey.createMany({ data: { ...key, receipt: jsonField(key.receipt), createdAt } });
}

export function findRequestKey(db: Queries, caller: string, key: string): Promise<StoredRequestKey | null> {
  return db.requestKey.findUnique({ where: { caller_key: { caller, key } } });
}

export async function forgetRequestKey(
  db: Queries,
  { caller, key, createdAt }: StoredRequestKey,
): Promise<void> {
  await db.requestKey.deleteMany({ where: { caller, key, createdAt } });
}

const SWEEP_SIZE = 10_000;

/** Deletes some of the keys made before a time, and says whether there may be more. */
export async function sweepRequestKeys(db: Queries, before: Date): Promise<boolean> {
  const deleted = await db.$executeRaw`
    DELETE FROM request_key WHERE (caller, key) IN (
      SELECT caller, key FROM request_key WHERE created_at < ${before.toISOString()}::timestamptz LIMIT ${SWEEP_SIZE})`;
  return deleted === SWEEP_SIZE;
}

/** Thrown by a commit whose key is already stored. */
export class KeyTaken extends Error {}
