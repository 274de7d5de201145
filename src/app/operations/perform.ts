import { isDiskFailure } from '../../store/failures.ts';
import { fault, parse } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import { whileSignedIn } from '../players/credentials.ts';
import { runIdempotently, unquoted } from './idempotency.ts';
import {
  type Caller,
  type Feed,
  type Mutation,
  type Operation,
  type Query,
  type Subscription,
  type Version,
} from './operation.ts';
import { explained, invalid, rejectFaults } from './problem.ts';
import { textFaults } from './request-text.ts';
import { requireAccess } from './scopes.ts';

export interface Request {
  readonly caller: Caller | null;
  /** As it came: nothing has been checked. */
  readonly input: unknown;
  readonly idempotencyKey?: string | undefined;
}

/** Checks access and input, and runs one operation. It throws a `Problem` for all that a caller may be told. */
export async function perform(app: App, operation: Query | Mutation, request: Request): Promise<unknown> {
  const input = admit(operation, request);
  const call = { app, caller: request.caller };
  try {
    const size = (await operation.size?.(app, input)) ?? 0;
    const answer = await app.largeRequests.run(size, () =>
      operation.kind === 'query'
        ? operation.run(call, input)
        : app.heartbeat.noteFailure(
            runIdempotently(call, app.allowance.metered(operation), input, request.idempotencyKey),
          ),
    );
    // Play revokes nothing and wakes the job runner itself, so it is spared these queries.
    if (operation.kind === 'mutation' && operation.access !== 'play') {
      app.jobsDue.signal();
      // So that a revocation is in its file before it is acknowledged.
      await app.revocations.tryCopy();
    }
    return answer;
  } catch (error) {
    if (isDiskFailure(error)) app.report(error);
    throw explained(error);
  }
}

/** The version of a query's answer, if it has one, without making that answer. */
export async function versionOf(app: App, operation: Query, request: Request): Promise<Version | undefined> {
  try {
    return await operation.version?.({ app, caller: request.caller }, admit(operation, request));
  } catch (error) {
    throw explained(error);
  }
}

/** Opens a subscription, which ends when `signal` aborts or the caller's token stops working. Null: nothing is left. */
export async function subscribe(
  app: App,
  operation: Subscription,
  request: Request,
  signal: AbortSignal,
): Promise<Feed<unknown> | null> {
  const input = admit(operation, request);
  const { caller } = request;
  try {
    return await operation.open({ app, caller }, input, caller ? whileSignedIn(app, caller, signal) : signal);
  } catch (error) {
    throw explained(error);
  }
}

function admit(operation: Operation, { caller, input, idempotencyKey }: Request): Record<string, unknown> {
  requireAccess(operation.access, caller);
  rejectFaults(textFaults(input));
  if (idempotencyKey !== undefined && !/^[\x21-\x7e]{1,255}$/.test(unquoted(idempotencyKey))) {
    throw invalid([fault(['idempotencyKey'], 'an Idempotency-Key is 1 to 255 visible ASCII characters')]);
  }
  const parsed = parse(operation.input, input);
  if (parsed.faults) throw invalid(parsed.faults);
  return parsed.value;
}
