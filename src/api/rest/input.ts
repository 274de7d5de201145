import type { FastifyRequest } from 'fastify';
import { invalid, Problem } from '../../app/operations/problem.ts';
import { textFaults } from '../../app/operations/request-text.ts';
import { fault, parse, pointerTo, type Fault } from '../../validation/faults.ts';
import { badEscape, malformed } from '../http/problems.ts';
import { fileBody, jsonBody, requireShallow } from './body.ts';
import type { Endpoint } from './endpoint.ts';
import { isObject, readParameter } from './parameter.ts';

export type RestRequest = FastifyRequest<{
  Params: Record<string, string>;
  Querystring: Record<string, string | string[]>;
  Headers: { 'idempotency-key'?: string; 'last-event-id'?: string };
}>;

/** Gathers an operation's input from the path, the query and the body. The operation itself checks the values. */
export function inputOf(endpoint: Endpoint, request: RestRequest): Record<string, unknown> {
  const { operation, path, query } = endpoint;
  const faults: Fault[] = [];
  const fields: [string, unknown][] = [];
  const read = (field: string, text: string | string[]): void => {
    const reading = readParameter(operation.input.shape[field], [text].flat());
    if (reading.wrong === undefined) fields.push([field, reading.value]);
    else faults.push(fault([field], reading.wrong));
  };

  for (const [parameter, field] of path) read(field, request.params[parameter] ?? '');
  const objects = new Map<string, [string, string][]>();
  for (const [name, text] of Object.entries(queryOf(endpoint, request))) {
    const [, object = '', key = ''] = /^(\w+)\[(\w+)\]$/.exec(name) ?? [];
    if (query.includes(name)) read(name, text);
    else if (!query.includes(object) || !isObject(operation.input.shape[object]))
      faults.push(fault([name], 'is not a known query parameter'));
    else if (Array.isArray(text)) faults.push(fault([object, key], 'is given more than once'));
    else objects.set(object, [...(objects.get(object) ?? []), [key, text]]);
  }
  for (const [name, entries] of objects) fields.push([name, Object.fromEntries(entries)]);
  for (const [name, value] of bodyFields(endpoint, request)) {
    if (name === operation.route.body || endpoint.body.includes(name)) fields.push([name, value]);
    else {
      requireShallow({ value });
      faults.push(fault([name], 'is not a known field'));
    }
  }

  const input = Object.fromEntries(fields);
  if (faults.length === 0) return input;
  const unreadable = textFaults(input);
  const more = unreadable.length > 0 ? unreadable : (parse(operation.input, input).faults ?? []);
  const named = new Set(faults.map(({ pointer }) => pointer));
  throw invalid([...faults, ...more.filter(({ pointer }) => !named.has(pointer))]);
}

function queryOf({ operation }: Endpoint, { url, query, headers }: RestRequest): RestRequest['query'] {
  try {
    // Fastify's parser would pass a bad escape on as text.
    decodeURIComponent(url);
  } catch {
    throw badEscape();
  }
  if (operation.kind !== 'subscription') return query;
  const { ticket, ...rest } = query;
  const lastEventId = headers['last-event-id'];
  if (!operation.resumable || !lastEventId || lastEventId === rest.after) return rest;
  // An EventSource reconnects to its first URL, so the header is the newer of the two.
  const { afterHash, ...others } = rest;
  return { ...others, after: lastEventId };
}

function bodyFields({ operation: { route } }: Endpoint, request: RestRequest): [string, unknown][] {
  if (route.body !== undefined)
    return [[route.body, route.consumes ? fileBody(request, route.consumes) : jsonBody(request)]];
  const body = jsonBody(request);
  if (body === undefined) return [];
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return Object.entries(body);
  requireShallow(body);
  throw malformed('its body must be a JSON object');
}

/** Where one field is the whole body, a pointer into that field becomes a pointer into the body that was sent. */
export function seenFromBody({ operation: { route } }: Endpoint, error: unknown): unknown {
  if (route.body === undefined || !(error instanceof Problem) || !error.fields.errors) return error;
  const prefix = new RegExp(`^${pointerTo([route.body])}(?=[/:]|$)`);
  const errors = error.fields.errors.map((each) => ({
    ...each,
    pointer: each.pointer.replace(prefix, ''),
  }));
  const detail = error.message.replace(prefix, errors[0]?.pointer ? '' : 'The body');
  return new Problem(error.kind, error.code, detail, { ...error.fields, errors });
}
