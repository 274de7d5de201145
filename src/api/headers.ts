import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

// Nothing here asks for https, since a club may serve plain http on its own network. A proxy that adds TLS adds HSTS.
const secure = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  crossOriginResourcePolicy: { policy: 'cross-origin' },
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xFrameOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** Security headers, and CORS for any origin. That is safe because no cookie is ever a credential. */
export async function addHeaders(server: FastifyInstance): Promise<void> {
  server.addHook('onRequest', (request, reply, done) => secure(request.raw, reply.raw, () => done()));
  await server.register(cors, {
    origin: '*',
    methods: 'GET, HEAD, POST, PUT, PATCH, DELETE',
    exposedHeaders: 'Location, Retry-After, WWW-Authenticate, X-Request-Id',
    maxAge: 86_400,
    strictPreflight: false,
  });
}
