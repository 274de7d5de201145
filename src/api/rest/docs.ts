import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import type { Operation } from '../../app/operations/operation.ts';
import { jsonOf } from '../http/json.ts';
import { JSON_TYPE } from './answer.ts';
import { openApiDocument, type OpenApiDocument } from './openapi/document.ts';

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/** Serves /openapi.json, and /docs to browse it with nothing fetched from elsewhere. */
export async function restDocs(
  server: FastifyInstance,
  { operations }: { operations: readonly Operation[] },
): Promise<void> {
  // Made when it is first asked for, which keeps it out of the time that a start takes.
  let made: OpenApiDocument | undefined;
  let json: ReturnType<typeof jsonOf> | undefined;
  const document = (): OpenApiDocument => (made ??= openApiDocument(operations));
  server.get('/openapi.json', async (_request, reply) =>
    reply.type(`${JSON_TYPE}; charset=utf-8`).send(await (json ??= jsonOf(document()))),
  );

  const placeholder = { openapi: '3.1.0', info: { title: '', version: '' }, paths: {} };
  await server.register(swagger, { mode: 'static', specification: { document: placeholder } });
  await server.register(swaggerUi, {
    routePrefix: '/docs',
    staticCSP: POLICY,
    theme: { title: 'Skirmish Umpire REST API' },
    uiConfig: { layout: 'BaseLayout', deepLinking: true, defaultModelsExpandDepth: 0, validatorUrl: null },
    transformSpecification: document,
  });
}
