import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

// Nothing here asks for https, since a club may serve plain http on its own network. A proxy that adds TLS adds HSTS.
const SECURE = {
  'content-security-policy': POLICY.join(';'),
  'cross-origin-resource-policy': 'cross-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** Security headers, and CORS for any origin. That is safe because no cookie is ever a credential. */
export async function addHeaders(server: FastifyInstance): Promise<void> {
  server.addHook('onRequest', (_request, reply, done) => {
    reply.headers(SECURE);
    done();
  });
  await server.register(cors, {
    origin: '*',
    methods: 'GET, HEAD, POST, PUT, PATCH, DELETE',
    exposedHeaders: 'ETag, Location, Retry-After, WWW-Authenticate, X-Request-Id',
    maxAge: 86_400,
    strictPreflight: false,
  });
}
