import { SCOPES, type Operation } from '../../../app/operations/operation.ts';
import { capitalised } from '../../../text/words.ts';
import { JSON_TYPE } from '../answer.ts';
import type { Endpoint } from '../endpoint.ts';
import { isObject } from '../parameter.ts';
import { STREAM_TYPE } from '../stream.ts';
import { componentRef, type Components, type JsonSchema } from './components.ts';
import { errorsOf } from './errors.ts';
import { shown, type Examples } from './examples.ts';

/** The document's `components.parameters`. */
export const headerParameters = {
  IdempotencyKey: {
    name: 'Idempotency-Key',
    in: 'header',
    description:
      'A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none.',
    schema: { type: 'string', pattern: '^[!-~]{1,255}$' },
  },
  LastEventId: {
    name: 'Last-Event-ID',
    in: 'header',
    description: 'Resume after this `seq` or `cursor`. It takes the place of `after`.',
    schema: { type: 'integer', minimum: 0 },
  },
};

export function bodyName({ name }: Operation): string {
  return `${capitalised(name)}Request`;
}

/** The schema of a JSON body: the operation's input, less what the path and the query give. */
export function bodySchema({ operation, body }: Endpoint, { requests }: Components): JsonSchema {
  const { properties = {}, required = [] } = requests[operation.name] ?? {};
  const needed = required.filter((field) => body.includes(field));
  return {
    description: `The body of \`${operation.route.method} ${operation.route.path}\`.`,
    type: 'object',
    properties: Object.fromEntries(Object.entries(properties).filter(([field]) => body.includes(field))),
    ...(needed.length > 0 && { required: needed }),
    additionalProperties: false,
  };
}

export function operationObject(endpoint: Endpoint, components: Components, examples: Examples): object {
  const { operation } = endpoint;
  return {
    operationId: operation.name,
    tags: [operation.tag],
    summary: operation.summary,
    description: [operation.description, accessNote(operation)].filter(Boolean).join('\n\n'),
    security: securityOf(operation),
    parameters: parametersOf(endpoint, components),
    requestBody: requestBodyOf(endpoint, components, examples),
    responses: { ...successesOf(endpoint, components, examples), ...errorsOf(endpoint) },
  };
}

function accessNote({ access }: Operation): string {
  if (access === 'anyone') return 'Needs no token.';
  if (access === 'read') return 'Needs a token.';
  return access === 'account'
    ? 'Needs a token with `read`, `play` and `organise`.'
    : `Needs a token with the \`${access}\` scope.`;
}

function securityOf({ access, kind }: Operation): object[] {
  // Every token may read, whatever its scopes.
  const scopes = access === 'anyone' || access === 'read' ? [] : access === 'account' ? SCOPES : [access];
  return [
    { token: scopes },
    ...(kind === 'subscription' ? [{ ticket: [] }] : []),
    ...(access === 'anyone' ? [{}] : []),
  ];
}

/** Describes a path parameter by the segment before it: "Which of the games." */
function pathNote({ route }: Operation, parameter: string): string {
  const segments = route.path.split('/');
  return `Which of the ${segments[segments.indexOf(`{${parameter}}`) - 1]}.`;
}

function parametersOf({ operation, path, query }: Endpoint, { requests }: Components): object[] {
  const { properties = {}, required = [] } = requests[operation.name] ?? {};
  const parameter = (name: string, field: string, place: string): object => {
    const property = properties[field];
    const { description, ...schema } = typeof property === 'object' ? property : {};
    const inPath = place === 'path';
    return {
      name,
      in: place,
      description: description ?? (inPath ? pathNote(operation, name) : undefined),
      required: inPath || required.includes(field),
      ...(isObject(operation.input.shape[field]) && { style: 'deepObject', explode: true }),
      schema,
    };
  };
  return [
    ...[...path].map(([name, field]) => parameter(name, field, 'path')),
    ...query.map((field) => parameter(field, field, 'query')),
    ...(operation.kind === 'mutation' ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : []),
    ...(operation.kind === 'subscription' && operation.resumable
      ? [{ $ref: '#/components/parameters/LastEventId' }]
      : []),
  ];
}

function requestBodyOf(endpoint: Endpoint, components: Components, recorded: Examples): object | undefined {
  const { operation } = endpoint;
  const { body, consumes } = operation.route;
  const examples = shown(recorded.operations[operation.name]?.request);
  if (consumes)
    return {
      description: 'The file itself, of at most 5 MB.',
      required: true,
      content: { [consumes]: { schema: { type: 'string' }, examples } },
    };
  if (body)
    return {
      required: true,
      content: { [JSON_TYPE]: { schema: components.requests[operation.name]?.properties?.[body], examples } },
    };
  if (endpoint.body.length === 0) return undefined;
  const required = 'required' in bodySchema(endpoint, components);
  return { required, content: { [JSON_TYPE]: { schema: componentRef(bodyName(operation)), examples } } };
}

const EVENT_IDS = {
  seq: ', and its `id` is the `seq`. If the history changes, the last is named `problem`, and holds one',
  cursor: ', and its `id` is the `cursor`. An `id` also comes alone, to say how far a quiet stream has come',
};

function successesOf({ operation, location }: Endpoint, { replies }: Components, recorded: Examples): object {
  const media = (name: string): object => ({
    schema: replies[name],
    examples: shown(recorded.operations[name]?.reply),
  });
  const { status = 200, alternatives = [] } = operation.route;
  if (operation.kind === 'subscription') {
    if (operation.route.produces) {
      const content = { [operation.route.produces]: media(operation.name) };
      return { 200: { description: 'Each line is JSON of this schema.', content } };
    }
    const id = operation.resumable ? EVENT_IDS[operation.resumable] : '';
    const description = `Unnamed server-sent events. The \`data\` of each is JSON of this schema${id}.`;
    return {
      200: { description, content: { [STREAM_TYPE]: media(operation.name) } },
      ...(operation.resumable === 'seq' && {
        204: { description: 'Nothing is left to send, so an EventSource stops.' },
      }),
    };
  }
  if (status === 204) return { 204: { description: 'Done.' } };
  const content = [operation, ...alternatives].map(({ name, route }) => [
    route.produces ?? JSON_TYPE,
    route.binary ? { schema: { type: 'string', contentMediaType: route.produces } } : media(name),
  ]);
  const headers = location && {
    Location: { description: 'Where to read it.', required: true, schema: { type: 'string' } },
  };
  return {
    [status]: {
      description: status === 201 ? 'Created.' : 'The answer.',
      headers,
      content: Object.fromEntries(content),
    },
    ...(operation.kind === 'query' &&
      operation.version && { 304: { description: '`If-None-Match` has its `ETag`.' } }),
  };
}
