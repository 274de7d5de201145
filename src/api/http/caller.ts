import type { Caller } from '../../app/operations/operation.ts';
import { Problem, unauthenticated } from '../../app/operations/problem.ts';
import { authenticate, authenticateTicket } from '../../app/players/credentials.ts';
import type { ApiContext } from '../context.ts';

interface Credentials {
  /** As in the header: `Bearer TOKEN`. */
  readonly authorization?: string | undefined;
  readonly ticket?: string | undefined;
}

/**
 * Authenticates the caller, and counts the request against their rate limit. Bad credentials count against the
 * address.
 */
export async function identify(
  { app, limits }: ApiContext,
  credentials: Credentials,
  address: string,
  whileSuspended?: boolean,
): Promise<Caller | null> {
  const { authorization, ticket } = credentials;
  let caller: Caller | null = null;
  try {
    if (authorization !== undefined) caller = await authenticate(app, tokenIn(authorization), whileSuspended);
    else if (ticket !== undefined) caller = await authenticateTicket(app, ticket);
  } catch (error) {
    if (error instanceof Problem && error.kind === 'unauthenticated') limits.spend(null, address);
    throw error;
  }
  limits.spend(caller, address);
  return caller;
}

function tokenIn(authorization: string): string {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (token === undefined) throw unauthenticated('Send the token as "Authorization: Bearer TOKEN".');
  return token;
}
