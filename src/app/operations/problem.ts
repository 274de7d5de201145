import type { Needs, Refusal } from '../../engine/game/refusal.ts';
import { isUnavailable } from '../../store/failures.ts';
import type { Fault } from '../../validation/faults.ts';

/** What sort of thing went wrong. Each API has its own way to say it. */
export type ProblemKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'refused'
  | 'rate-limited'
  | 'unavailable';

/** What a problem carries beside its code and detail. All of it is sent to the caller. */
export interface ProblemFields {
  readonly errors?: readonly Fault[];
  readonly rule?: string;
  readonly seq?: number;
  readonly needs?: Needs;
  readonly purpose?: string;
  /** Seconds to wait. */
  readonly retryAfter?: number;
  readonly [more: string]: unknown;
}

/** A request that cannot be met, for a reason that its caller may be told. Any other error is a bug. */
export class Problem extends Error {
  constructor(
    readonly kind: ProblemKind,
    readonly code: string,
    detail: string,
    readonly fields: ProblemFields = {},
  ) {
    super(detail);
  }
}

const MAX_FAULTS = 500;

export function invalid(faults: readonly Fault[]): Problem {
  const [first] = faults;
  const more = faults.length > 1 ? ` (and ${faults.length - 1} more in errors)` : '';
  const detail = first
    ? `${first.pointer || 'The request'}: ${first.detail}${more}`
    : 'The request is not valid.';
  return new Problem('invalid', 'invalid-request', detail, { errors: faults.slice(0, MAX_FAULTS) });
}

export function rejectFaults(faults: readonly Fault[]): void {
  if (faults.length > 0) throw invalid(faults);
}

export function unauthenticated(detail: string): Problem {
  return new Problem('unauthenticated', 'unauthenticated', detail);
}

export function suspended(): Problem {
  return new Problem(
    'unauthenticated',
    'suspended',
    'This account has been suspended by whoever runs the service.',
  );
}

export function forbidden(detail: string): Problem {
  return new Problem('forbidden', 'forbidden', detail);
}

export function notFound(what: string): Problem {
  return new Problem('not-found', 'not-found', `There is no such ${what}.`);
}

export function conflict(code: string, detail: string, fields?: ProblemFields): Problem {
  return new Problem('conflict', code, detail, fields);
}

export function staleSeq(seq: number): Problem {
  return conflict('stale-seq', `The latest event is number ${seq}.`, { seq });
}

export function refused({ code, detail, ...fields }: Refusal): Problem {
  return new Problem('refused', code, detail, fields);
}

export function tooLarge(detail: string): Problem {
  return new Problem('too-large', 'too-large', detail);
}

export function rateLimited(detail: string, retryAfter: number): Problem {
  return new Problem('rate-limited', 'rate-limited', detail, { retryAfter });
}

export function unavailable(): Problem {
  const detail =
    'The service cannot answer just now. A write may or may not have been stored, so send it again with the same Idempotency-Key.';
  return new Problem('unavailable', 'unavailable', detail, { retryAfter: 1 });
}

/** Turns an error from an unavailable database into a `Problem`. Any other error stays as it is. */
export function explained(error: unknown): unknown {
  return isUnavailable(error) ? unavailable() : error;
}

/** What `reading` gives, or undefined in place of a 404. */
export async function unlessNotFound<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof Problem && error.kind === 'not-found') return undefined;
    throw error;
  }
}
