import type { WebsocketHandler } from '@fastify/websocket';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalid, Problem, tooLarge } from '../../app/operations/problem.ts';
import { fault, parse } from '../../validation/faults.ts';
import { identify } from '../http/caller.ts';
import { statusOf } from '../http/status.ts';
import { jsonBody, requireShallow } from '../rest/body.ts';
import type { Params } from './limits/admission.ts';
import type { Endpoint } from './endpoint.ts';
import { InvalidDocument, requestErrors } from './errors.ts';
import { MutationByGet } from './executor.ts';
import { replyText } from './reply.ts';

const GRAPHQL_RESPONSE = 'application/graphql-response+json';

const mapSchema = z.custom<Record<string, unknown>>(
  (value) => value instanceof Object && !Array.isArray(value),
  'must be an object',
);

/** Other fields are passed over, since clients add their own. */
const paramsSchema = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: mapSchema.nullish(),
  extensions: mapSchema.nullish(),
});

function fromQueryString(query: Record<string, unknown>): unknown {
  const json = (name: string): unknown => {
    const text = query[name];
    try {
      return typeof text === 'string' ? JSON.parse(text || 'null') : text;
    } catch {
      throw invalid([fault([name], 'is not JSON')]);
    }
  };
  return {
    query: query.query,
    operationName: query.operationName || null,
    variables: json('variables'),
    extensions: json('extensions'),
  };
}

function paramsOf(request: FastifyRequest): Params {
  const sent = request.method === 'POST' ? jsonBody(request) : fromQueryString(Object(request.query));
  requireShallow(sent);
  const parsed = parse(paramsSchema, sent);
  if (parsed.faults) throw invalid(parsed.faults);
  return parsed.value;
}

/** Only a client that knows the newer media type expects a status other than 200 for a bad document. */
function knowsStatuses({ headers }: FastifyRequest): boolean {
  return headers.accept?.includes(GRAPHQL_RESPONSE) ?? false;
}

function send(reply: FastifyReply, json: string): FastifyReply {
  const type = knowsStatuses(reply.request) ? GRAPHQL_RESPONSE : 'application/json';
  return reply.type(`${type}; charset=utf-8`).header('cache-control', 'no-store').send(json);
}

/** Fastify's own errors are all about a body that it could not read. */
function asProblem(error: FastifyError): unknown {
  const { statusCode = 500 } = error;
  if (statusCode === 413) return tooLarge('The limit for a JSON body is 1 MB.');
  if (statusCode === 415)
    return invalid([fault([], 'its body must be JSON, sent with "Content-Type: application/json"')]);
  return statusCode < 500 ? invalid([fault([], error.message)]) : error;
}

function statusFor(error: FastifyError, request: FastifyRequest): number {
  if (error instanceof MutationByGet) return 405;
  if (error instanceof InvalidDocument) return knowsStatuses(request) ? 400 : 200;
  if (error instanceof Problem) return statusOf(error);
  return error.statusCode ?? 500;
}

function refuse(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const status = statusFor(error, request);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  // Fastify would hang up on a client that is still sending, which would then not see this reply.
  if (status === 413) reply.removeHeader('connection');
  if (status === 405) reply.header('allow', 'POST');
  if (error instanceof Problem && error.fields.retryAfter)
    reply.header('retry-after', error.fields.retryAfter);
  return send(reply.code(status), JSON.stringify({ errors: requestErrors(asProblem(error), request.log) }));
}

export function serveHttp(server: FastifyInstance, endpoint: Endpoint, wsHandler: WebsocketHandler): void {
  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { headers, ip: address, method } = request;
    const caller = await identify(endpoint, { authorization: headers.authorization }, address);
    const idempotencyKey = headers['idempotency-key']?.toString();
    const { app, readers } = endpoint;
    readers.watch(request.socket, caller, address);
    const sender = { app, readers, caller, address, idempotencyKey, readOnly: method !== 'POST' };
    return send(reply, replyText(await endpoint.execute(sender, paramsOf(request)), request.log));
  }

  /** A socket has no caller until its first message, so opening one is charged to its address. */
  async function preHandler(request: FastifyRequest): Promise<void> {
    if (!request.ws || request.socket.destroyed) return;
    endpoint.limits.spend(null, request.ip);
    request.socket.once('close', endpoint.limits.holdSocket(request.ip));
  }

  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );

  const route = { url: '/graphql', schema: { hide: true }, handler, errorHandler: refuse };
  server.route({ ...route, method: 'POST' });
  server.route({ ...route, method: 'GET', preHandler, wsHandler });
}
