import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import type { Mutation, Query, Version } from '../../app/operations/operation.ts';
import { fillPath, parametersOf, type Endpoint } from './endpoint.ts';
import type { RestRequest } from './input.ts';

export const JSON_TYPE = 'application/json';

/** The operation itself, unless `Accept` prefers what one of its alternatives produces. */
export function negotiated(operation: Query | Mutation, request: RestRequest): Query | Mutation {
  if (!operation.route.alternatives) return operation;
  const offers = [operation, ...operation.route.alternatives];
  const types = offers.map(({ route }) => `${route.produces ?? JSON_TYPE}; charset=utf-8`);
  const preferred = new Negotiator(request).mediaType(types);
  return offers[types.indexOf(preferred ?? '')] ?? operation;
}

export function isHeld({ headers }: RestRequest, { tag }: Version): boolean {
  const held = headers['if-none-match'] ?? '';
  return held === '*' || held.includes(`"${tag}"`);
}

/** The tag is weak, since the reply may be compressed. */
export function markCacheable(reply: FastifyReply, { tag, isPublic }: Version): FastifyReply {
  const control = isPublic ? 'public, max-age=86400' : 'private, no-cache';
  return reply.headers({ etag: `W/"${tag}"`, 'cache-control': control });
}

export function sendAnswer(reply: FastifyReply, { route }: Query | Mutation, answer: unknown): FastifyReply {
  reply.code(route.status ?? 200);
  if (route.status === 204) return reply.send();
  if (!route.produces) return reply.type(`${JSON_TYPE}; charset=utf-8`).send(JSON.stringify(answer));
  if (route.binary) return reply.type(route.produces).send(Buffer.from(String(answer), 'base64'));
  return reply.type(`${route.produces}; charset=utf-8`).send(answer);
}

export function locationOf(
  { location }: Endpoint,
  request: RestRequest,
  answer: unknown,
): string | undefined {
  if (location === undefined || typeof answer !== 'object' || answer === null) return undefined;
  const last = parametersOf(location).at(-1);
  return fillPath(location, (name) =>
    encodeURIComponent(String(name === last ? Reflect.get(answer, name) : request.params[name])),
  );
}
