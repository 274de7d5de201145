import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { requireAccess } from '../../app/operations/scopes.ts';
import type { ApiContext } from '../context.ts';
import { identify } from '../http/caller.ts';

function isSame(one: string, other: string): boolean {
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(hash(one), hash(other));
}

/**
 * Admits an operator's token, or `metricsToken`. That one opens nothing else, and needs no database, so it still works
 * in an outage.
 */
export async function requireMetricsAccess(
  context: ApiContext,
  { headers: { authorization }, ip }: FastifyRequest,
  metricsToken: string | undefined,
): Promise<void> {
  if (metricsToken && isSame(authorization ?? '', `Bearer ${metricsToken}`)) return;
  requireAccess('admin', await identify(context, { authorization }, ip));
}
