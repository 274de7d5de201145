import { z } from 'zod';
import { noticeSchema } from '../../../app/notices/notice.ts';
import type { Operation } from '../../../app/operations/operation.ts';
import { JSON_TYPE } from '../answer.ts';
import { endpointsOf } from '../endpoint.ts';
import { componentRef, componentsOf, withNamedDefaults } from './components.ts';
import { errorResponses, problemSchema } from './errors.ts';
import { recordedExamples, type Examples } from './examples.ts';
import { bodyName, bodySchema, headerParameters, operationObject } from './operation.ts';
import { TAG_DESCRIPTIONS } from './tags.ts';
import { webhooks } from './webhooks.ts';

export type OpenApiDocument = Record<string, unknown>;

const info = {
  title: 'Skirmish Umpire',
  // The API's version, as in /v1, and not the package's.
  version: '1',
  description: [
    'An umpire for card-driven tabletop wargames. `/graphql` offers the same operations.',
    'Sign up with `POST /v1/players`, and send the token as `Authorization: Bearer TOKEN`.',
    'An unknown field in a request is an error, and nothing is coerced. Replies may gain fields, event types, values and codes, so ignore those that you do not know.',
    'A list is `{ items, next }`: pass `next` as `after` until it is null. A JSON body is at most 1 MB, nested 32 deep.',
    'An error is `application/problem+json`, with a stable `code` and a `detail` that a player could read.',
    'The examples are from a real run, with long lists cut short and credentials blanked.',
  ].join('\n\n'),
};

const securitySchemes = {
  token: { type: 'http', scheme: 'bearer', description: 'From `POST /v1/players` or `POST /v1/me/tokens`.' },
  ticket: {
    type: 'apiKey',
    in: 'query',
    name: 'ticket',
    description: 'From `POST /v1/me/tickets`. Short-lived, and good only for streams.',
  },
};

const healthSchema = z
  .strictObject({ status: z.literal('ok') })
  .meta({ id: 'Health', description: 'All is well.' });
const HEALTH_TAG = 'Health';

function healthCheck(operationId: string, summary: string): Record<string, object> {
  const responses = {
    200: { description: 'It does.', content: { [JSON_TYPE]: { schema: componentRef('Health') } } },
    503: { $ref: '#/components/responses/Unavailable' },
  };
  return {
    get: {
      operationId,
      tags: [HEALTH_TAG],
      summary,
      description: 'Needs no token, and is never rate limited.',
      security: [],
      responses,
    },
  };
}

/** OpenAPI 3.1. The same operations always give the same document. */
export function openApiDocument(
  operations: readonly Operation[],
  examples: Examples = recordedExamples(),
): OpenApiDocument {
  const endpoints = endpointsOf(operations);
  const answering = operations.flatMap((operation) => [operation, ...(operation.route.alternatives ?? [])]);
  const components = componentsOf(
    Object.fromEntries(operations.map(({ name, input }) => [name, z.strictObject(input.shape)])),
    {
      ...Object.fromEntries(answering.map(({ name, output }) => [name, output])),
      Problem: problemSchema,
      Health: healthSchema,
      Notice: noticeSchema,
    },
  );

  const paths: Record<string, Record<string, object>> = {};
  const schemas = { ...components.schemas };
  for (const endpoint of endpoints) {
    const { operation } = endpoint;
    (paths[operation.route.path] ??= {})[operation.route.method.toLowerCase()] = operationObject(
      endpoint,
      components,
      examples,
    );
    if (endpoint.body.length === 0) continue;
    if (bodyName(operation) in schemas)
      throw new Error(`Two different schemas are named ${bodyName(operation)}.`);
    Object.assign(schemas, withNamedDefaults(bodyName(operation), bodySchema(endpoint, components)));
  }
  paths['/healthz'] = healthCheck('health', 'Check that the process lives');
  paths['/readyz'] = healthCheck('readiness', 'Check that the database answers, and can store a move');

  return {
    openapi: '3.1.0',
    info,
    servers: [{ url: '/' }],
    tags: [...new Set(operations.map(({ tag }) => tag)), HEALTH_TAG].map((name) => ({
      name,
      description: TAG_DESCRIPTIONS[name],
    })),
    paths,
    webhooks,
    components: {
      securitySchemes,
      parameters: headerParameters,
      responses: errorResponses(examples),
      schemas: Object.fromEntries(Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1))),
    },
  };
}
