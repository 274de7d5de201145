import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import type { Operation } from '../../app/operations/operation.ts';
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
  const document = (): OpenApiDocument => (made ??= openApiDocument(operations));
  server.get('/openapi.json', (_request, reply) => reply.send(document()));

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
