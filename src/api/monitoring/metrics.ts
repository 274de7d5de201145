import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { unavailable } from '../../app/operations/problem.ts';
import type { ApiContext } from '../context.ts';
import { clusterMetrics } from './cluster-metrics.ts';
import { requireMetricsAccess } from './metrics-access.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Its name in logs and metrics. The default is the route's pattern. */
    operation?: string;
  }
}

export interface MetricsOptions {
  /** True in one of several workers, whose /metrics then count them all. */
  readonly sumsWorkers?: boolean;
  /** A bearer token that opens /metrics and nothing else. */
  readonly metricsToken?: string | undefined;
}

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const POLLED = new Set(['/healthz', '/readyz', '/metrics']);
/** Nginx's number for a client that left before its reply. */
const ABANDONED = 499;

let processMetrics: Registry | undefined;

/**
 * The default metrics start monitors that cannot be stopped, so every instance in the process shares one set. One of
 * them wakes a hundred times a second, so they are not started until they are wanted.
 */
function processRegistry(): Registry {
  if (!processMetrics) collectDefaultMetrics({ register: (processMetrics = new Registry()) });
  return processMetrics;
}

/** Gives each request an id, one log line and one measurement, and serves /metrics. No URL or body is recorded. */
export function observe(
  server: FastifyInstance,
  context: ApiContext,
  { sumsWorkers, metricsToken }: MetricsOptions,
): void {
  const registry = new Registry();
  const durations = new Histogram({
    name: 'umpire_http_request_duration_seconds',
    help: 'Time from a request to the end of its reply. For a stream or a socket, how long it was open.',
    labelNames: ['operation', 'status'],
    buckets: BUCKETS,
    registers: [registry],
  });
  const open = new Gauge({
    name: 'umpire_http_requests_open',
    help: 'Requests being answered now, streams and sockets included.',
    labelNames: ['operation'],
    registers: [registry],
  });

  server.addHook('onRequest', (request, reply, done) => {
    const start = performance.now();
    const { config, url } = request.routeOptions;
    const operation = config.operation ?? url ?? 'unmatched';
    reply.header('x-request-id', request.id);
    open.inc({ operation });
    reply.raw.on('close', () => {
      const ms = performance.now() - start;
      const unanswered = request.headers.upgrade ? 101 : ABANDONED;
      const status = reply.raw.headersSent ? reply.statusCode : unanswered;
      open.dec({ operation });
      durations.observe({ operation, status }, ms / 1000);
      const level = POLLED.has(operation) && status === 200 ? 'debug' : 'info';
      request.log[level](
        { method: request.method, operation, status, ms: Math.round(ms * 10) / 10 },
        'request',
      );
    });
    done();
  });

  const whole = (): Registry => Registry.merge([processRegistry(), registry]);
  const read = sumsWorkers ? clusterMetrics(whole()) : () => whole().metrics();
  server.get('/metrics', async (request, reply) => {
    await requireMetricsAccess(context, request, metricsToken);
    const text = await read();
    if (text === undefined) throw unavailable();
    return reply.header('cache-control', 'no-store').type(registry.contentType).send(text);
  });
}
