import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { operations as catalogue } from '../app/catalogue.ts';
import type { Operation } from '../app/operations/operation.ts';
import { unavailable } from '../app/operations/problem.ts';
import type { ApiContext } from './context.ts';
import { graphqlApi } from './graphql/index.ts';
import { addCompression } from './http/compression.ts';
import { boundConnections } from './http/connections.ts';
import { addHeaders } from './http/headers.ts';
import { Incoming } from './http/incoming.ts';
import { answerClientError, answerError, MEGABYTE } from './http/problems.ts';
import { addWebClient } from './http/web.ts';
import { addHealthRoutes } from './monitoring/health.ts';
import { requestId } from './monitoring/logger.ts';
import { observe, type MetricsOptions } from './monitoring/metrics.ts';
import { oauthApi } from './oauth.ts';
import { restDocs } from './rest/docs.ts';
import { restApi } from './rest/index.ts';
import type { StreamTimes } from './rest/stream.ts';

export interface ServerOptions extends MetricsOptions {
  /** Whose X-Forwarded-For to believe: that of this many proxies in a row, or of proxies in these networks. */
  readonly trustProxy?: number | string[];
  /** The built web client. The default is the package's own. */
  readonly webFolder?: string;
  /** What REST offers. The default is the whole catalogue. */
  readonly operations?: readonly Operation[];
  readonly streamTimes?: StreamTimes;
}

/** How long a request may take to arrive in full. It does not limit the reply. */
const REQUEST_MS = 120_000;
/** Node's own bound on a URL. An id that is too long is then simply not found. */
const LONGEST_PARAMETER = 16_384;

export async function createServer(
  context: ApiContext,
  logger: FastifyBaseLogger,
  options: ServerOptions,
): Promise<FastifyInstance> {
  const { trustProxy = 0, webFolder, operations = catalogue, streamTimes } = options;
  const server = Fastify({
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: requestId,
    trustProxy: Array.isArray(trustProxy)
      ? trustProxy
      : trustProxy > 0 && ((_address, hop) => hop < trustProxy),
    http: { IncomingMessage: Incoming },
    bodyLimit: MEGABYTE,
    requestTimeout: REQUEST_MS,
    routerOptions: { maxParamLength: LONGEST_PARAMETER },
    // Fastify would give up on starting after 10 seconds, which a busy host can need.
    pluginTimeout: 0,
    return503OnClosing: false,
    clientErrorHandler: answerClientError,
    // No hook runs for a URL that the router cannot read.
    frameworkErrors: (error, request, reply) =>
      answerError(error, request, reply.header('access-control-allow-origin', '*')),
  });
  server.setErrorHandler(answerError);
  boundConnections(server, context);
  observe(server, context, options);
  await addHeaders(server);
  addCompression(server);
  server.addHook('onRequest', (_request, _reply, done) =>
    done(context.closing.aborted ? unavailable() : undefined),
  );

  addHealthRoutes(server, context.app);
  await server.register(restApi, { ...context, operations, streamTimes });
  await server.register(restDocs, { operations });
  await server.register(graphqlApi, context);
  await server.register(oauthApi, context);
  await addWebClient(server, context, webFolder);
  return server;
}
