import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Caller, Mutation, Operation, Query, Subscription } from '../../app/operations/operation.ts';
import { perform, subscribe, versionOf } from '../../app/operations/perform.ts';
import { invalid, Problem, unauthenticated, unavailable } from '../../app/operations/problem.ts';
import { fault } from '../../validation/faults.ts';
import type { ApiContext } from '../context.ts';
import { identify } from '../http/caller.ts';
import { MEGABYTE } from '../http/problems.ts';
import { isHeld, locationOf, markCacheable, negotiated, sendAnswer } from './answer.ts';
import { endpointsOf, fillPath, type Endpoint } from './endpoint.ts';
import { inputOf, seenFromBody, type RestRequest } from './input.ts';
import { sendLines } from './lines.ts';
import { sendFeed, type StreamTimes } from './stream.ts';

interface RestContext extends ApiContext {
  readonly operations: readonly Operation[];
  readonly streamTimes?: StreamTimes | undefined;
}

const MAX_FILE = 5 * MEGABYTE;

/** One route for each operation. */
export async function restApi(server: FastifyInstance, context: RestContext): Promise<void> {
  server.decorateRequest('caller', null);
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));

  for (const endpoint of endpointsOf(context.operations)) {
    const { operation } = endpoint;
    server.route({
      method: operation.route.method,
      url: fillPath(operation.route.path, (name) => `:${name}`),
      config: { operation: operation.name },
      bodyLimit: operation.route.consumes ? MAX_FILE : MEGABYTE,
      exposeHeadRoute: operation.kind === 'query',
      onRequest: (request: RestRequest, reply) => admit(context, operation, request, reply),
      handler: (request: RestRequest, reply) =>
        operation.kind === 'subscription'
          ? stream(context, endpoint, operation, request, reply)
          : answer(context, endpoint, negotiated(operation, request), request, reply),
    });
  }
}

/** Runs before the body is read, so a caller without a token gets 401 whatever else is wrong. */
async function admit(
  context: RestContext,
  operation: Operation,
  request: RestRequest,
  reply: FastifyReply,
): Promise<void> {
  // Nearly any reply can hold a token, a name or a secret.
  reply.header('cache-control', 'no-store');
  if (operation.route.alternatives) reply.header('vary', 'Accept');
  const ticket = operation.kind === 'subscription' ? request.query.ticket : undefined;
  if (Array.isArray(ticket)) throw invalid([fault(['ticket'], 'is given more than once')]);
  const caller = await identify(
    context,
    { authorization: request.headers.authorization, ticket },
    request.ip,
    operation.whileSuspended,
  );
  if (!caller && operation.access !== 'anyone')
    throw unauthenticated('Send a token, as "Authorization: Bearer TOKEN".');
  if (operation.access === 'anyone') await context.limits.spendOnEntry(operation, request.ip);
  context.readers.watch(request.socket, caller, request.ip);
  request.setDecorator('caller', caller);
}

async function answer(
  { app, readers }: RestContext,
  endpoint: Endpoint,
  operation: Query | Mutation,
  request: RestRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const caller = request.getDecorator<Caller | null>('caller');
  const idempotencyKey = operation.kind === 'mutation' ? request.headers['idempotency-key'] : undefined;
  try {
    const input = inputOf(endpoint, request);
    const cacheable = operation.kind === 'query' && operation.version;
    const version = cacheable && (await versionOf(app, operation, { caller, input }));
    if (version && isHeld(request, version)) return markCacheable(reply, version).code(304).send();
    const output = await readers.inTurn(operation, { caller, address: request.ip }, () =>
      perform(app, operation, { caller, input, idempotencyKey }),
    );
    if (version) markCacheable(reply, version);
    const location = locationOf(endpoint, request, output);
    if (location) reply.header('location', location);
    return sendAnswer(reply, operation, output);
  } catch (error) {
    throw seenFromBody(endpoint, error);
  }
}

async function stream(
  context: RestContext,
  endpoint: Endpoint,
  operation: Subscription,
  request: RestRequest,
  reply: FastifyReply,
): Promise<void> {
  const { app, limits, closing, streamTimes: times } = context;
  const caller = request.getDecorator<Caller | null>('caller');
  const input = inputOf(endpoint, request);
  // Either may have happened while the caller was being looked up.
  if (closing.aborted || request.socket.destroyed) throw unavailable();

  const release = limits.holdStream(caller, request.ip);
  const reading = new AbortController();
  const { signal } = reading;
  const end = (): void => {
    release();
    reading.abort();
  };
  closing.addEventListener('abort', end);
  request.socket.on('close', end);
  try {
    const feed = await subscribe(app, operation, { caller, input }, signal);
    if (!feed) return await reply.code(204).send();
    if (operation.route.produces) return await sendLines(reply, feed);
    // The headers have been sent, so a failure can only end the stream. The client then resumes.
    await sendFeed(reply, feed, { resumable: operation.resumable, signal, times }).catch(
      (error: unknown) => error instanceof Problem || app.report(error),
    );
  } finally {
    closing.removeEventListener('abort', end);
    request.socket.off('close', end);
    end();
  }
}
