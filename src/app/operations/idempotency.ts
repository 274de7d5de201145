import { createHash } from 'node:crypto';
import { jcs, sha256 } from '../../engine/record/digest.ts';
import { isConflict } from '../../store/failures.ts';
import {
  findRequestKey,
  forgetRequestKey,
  KeyTaken,
  STRANGER,
  type RequestKey,
} from '../../store/log/request-keys.ts';
import { DAY } from '../durations.ts';
import type { Call, Mutation } from './operation.ts';
import { Problem } from './problem.ts';

export const KEY_LIFETIME = 30 * DAY;

/** Without a token, only the key ties a retry to its sender. So it must be unguessable, and short-lived. */
const ANONYMOUS = { id: STRANGER, shortestKey: 32, lifetime: DAY };

/** The header's standard writes a key as a quoted string, and most clients send it bare. The two are one key. */
export function unquoted(key: string): string {
  return /^"((?:[^"\\]|\\["\\])+)"$/.exec(key)?.[1]?.replace(/\\(.)/g, '$1') ?? key;
}

/**
 * Hex digits of each hash that are stored. A key is compared only with its own caller's others, and a fingerprint with
 * one other, so these are ample. A longer key would also pad its index entry by 8 bytes.
 */
const DIGITS = { key: 30, fingerprint: 16 };

function keyHash(key: string): string {
  return sha256(key).slice(0, DIGITS.key);
}

/**
 * A hash of the request, salted with the key. The key is stored only as a hash, so nobody can recover a name by
 * hashing guesses.
 */
function fingerprintOf(key: string, operation: Mutation, input: Record<string, unknown>): string {
  const fields = Object.entries(input).map(([name, value]) => [
    name,
    value instanceof Uint8Array ? createHash('sha256').update(value).digest('hex') : value,
  ]);
  return sha256(jcs([key, operation.name, Object.fromEntries(fields)])).slice(0, DIGITS.fingerprint);
}

/**
 * Runs a mutation at most once for its key. The key is committed with the change, so a first attempt needs no
 * lookup. A retry fails, either on the duplicate key or because of what the first attempt changed, and only then
 * is the key looked up.
 */
export async function runIdempotently(
  call: Call,
  operation: Mutation,
  input: Record<string, unknown>,
  given: string | undefined,
): Promise<unknown> {
  const { app } = call;
  const sent = given === undefined ? undefined : unquoted(given);
  if (sent === undefined || (!call.caller && sent.length < ANONYMOUS.shortestKey)) {
    return operation.run({ app, caller: call.caller, remember: () => undefined }, input);
  }
  const caller = call.caller?.playerId ?? ANONYMOUS.id;
  const key = keyHash(sent);
  const fingerprint = fingerprintOf(sent, operation, input);
  try {
    const remember = (receipt: unknown): RequestKey => ({ caller, key, fingerprint, receipt });
    return await operation.run({ app, caller: call.caller, remember }, input);
  } catch (error) {
    if (!(error instanceof Problem || error instanceof KeyTaken || isConflict(error))) throw error;
    const { prisma } = app.database;
    const first = await findRequestKey(prisma, caller, key);
    if (!first) throw error;
    if (app.now().getTime() - first.createdAt.getTime() > (call.caller ? KEY_LIFETIME : ANONYMOUS.lifetime)) {
      await forgetRequestKey(prisma, first);
      return runIdempotently(call, operation, input, given);
    }
    if (first.fingerprint !== fingerprint) {
      throw new Problem(
        'refused',
        'idempotency-key-reused',
        'That Idempotency-Key came before with a different request.',
      );
    }
    return operation.repeat(call, operation.receipt.parse(first.receipt), input);
  }
}
