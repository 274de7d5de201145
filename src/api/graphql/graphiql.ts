import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { fileURLToPath } from 'node:url';

/** The same folder from `src/` and from `dist/`. `scripts/build-graphiql.js` fills it. */
const FOLDER = fileURLToPath(new URL('../../../dist/graphiql/', import.meta.url));

/** GraphiQL's dialogs write style elements, and its fonts are inside its style sheet. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  'font-src data:',
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export async function serveGraphiql(server: FastifyInstance): Promise<void> {
  server.addHook('onSend', async (_request, reply) => void reply.header('content-security-policy', POLICY));
  await server.register(fastifyStatic, {
    root: FOLDER,
    prefix: '/graphiql/',
    decorateReply: !server.hasReplyDecorator('sendFile'),
    suppressWarning: true,
  });
  server.get('/graphiql', { schema: { hide: true } }, (_request, reply) =>
    reply.sendFile('index.html', FOLDER),
  );
}
