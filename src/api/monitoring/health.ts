import type { FastifyInstance } from 'fastify';
import type { App } from '../../app/app.ts';
import { within } from '../../app/concurrency/within.ts';
import { isReady } from '../../app/health.ts';
import { sendProblem } from '../http/problems.ts';

/** Answer before the health checker times out, even if the database hangs. */
const ANSWER_MS = 3000;

/** Neither route is rate limited. */
export function addHealthRoutes(server: FastifyInstance, app: App): void {
  server.get('/healthz', (_request, reply) =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' }),
  );
  server.get('/readyz', async (_request, reply) => {
    if (await within(ANSWER_MS, isReady(app)))
      reply.header('cache-control', 'no-store').send({ status: 'ok' });
    else
      sendProblem(reply, 503, 'unavailable', 'The database does not answer, or its disk is full.', {
        retryAfter: 1,
      });
    return reply;
  });
}
