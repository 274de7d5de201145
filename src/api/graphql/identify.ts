import type { Caller } from '../../app/operation.ts';
import { authenticate } from '../../app/players/credentials.ts';
import { unauthenticated } from '../../app/problem.ts';
import type { Endpoint } from './endpoint.ts';

export async function callerOf({ app }: Endpoint, authorization: unknown): Promise<Caller | null> {
  if (authorization == null) return null;
  const token = typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined;
  if (token === undefined) throw unauthenticated('Send a token as "Bearer TOKEN".');
  return authenticate(app, token);
}

/** Finds who sent a request, and spends one from his rate limit. A bad token is charged to its address. */
export async function identify(
  endpoint: Endpoint,
  authorization: unknown,
  address: string,
): Promise<Caller | null> {
  let caller: Caller | null = null;
  try {
    caller = await callerOf(endpoint, authorization);
    return caller;
  } finally {
    endpoint.limits.spend(caller, address);
  }
}
