import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGzip, gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import Negotiator from 'negotiator';

/** Anything shorter fits in a few packets as it is. */
const SHORTEST = 2048;
const TEXT = /^text\/|json|javascript|svg/;
/** Speed matters more than the last few bytes. */
const LEVEL = { level: 3 };

const gzipped = promisify(gzip);

/**
 * Compresses large replies, off the main thread. A whole reply is compressed whole, where @fastify/compress would make
 * it a stream, and so hide it from the bound on unread bytes. Server-sent events never come here.
 */
export function addCompression(server: FastifyInstance): void {
  server.addHook('onSend', (request, reply, payload, done) => {
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    const compressible =
      (isWhole ? payload.length >= SHORTEST : payload instanceof Readable) &&
      ![206, 304].includes(reply.statusCode) &&
      TEXT.test(String(reply.getHeader('content-type')));
    // A 304 must vary as its 200 does, and has no body to judge by. So every reply with a tag varies.
    if (compressible || reply.hasHeader('etag'))
      reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Encoding'].flat().join(', '));
    if (!compressible || request.method === 'HEAD' || !new Negotiator(request).encoding(['gzip']))
      return done();
    reply.header('content-encoding', 'gzip').removeHeader('content-length');
    if (isWhole) gzipped(payload, LEVEL).then((bytes) => done(null, bytes), done);
    // Fastify sees a failure on the last stream.
    else if (payload instanceof Readable)
      done(
        null,
        pipeline(payload, createGzip(LEVEL), () => undefined),
      );
  });
}
