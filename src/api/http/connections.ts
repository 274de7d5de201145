import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { rateLimited } from '../../app/operations/problem.ts';
import type { ApiContext } from '../context.ts';

const MAX_PIPELINED = 100;
/** A reply over this is sent as bytes, since Node would hold both a string and its own copy until it was read. */
const LARGE_REPLY = 64 * 1024;
/** A body up to this is not counted, so that nobody's uploads can keep out a neighbour's move. */
const SMALL_BODY = 16 * 1024;

/** The most that a request's body can come to. */
function bodySize({ headers, routeOptions: { bodyLimit } }: FastifyRequest): number {
  return headers['transfer-encoding']
    ? bodyLimit
    : Math.min(Number(headers['content-length'] ?? 0), bodyLimit);
}

/** Bounds what a connection can make the service hold: pipelined requests, bodies as they arrive, and unread replies. */
export function boundConnections(server: FastifyInstance, { limits, readers }: ApiContext): void {
  const pipelined = new WeakMap<Socket, number>();

  // Node would run every pipelined request at once, and hold all their replies. It gives a reply the socket only when
  // those before it have been sent, so each request waits for that.
  server.addHook('onRequest', ({ socket, ip }, { raw: response }, done) => {
    const start = (): void => {
      readers.watch(socket, null, ip);
      response.once('prefinish', () => readers.wrote(socket));
      done();
    };
    if (response.socket || Reflect.get(response.req, 'upgrade')) return start();
    const waiting = (pipelined.get(socket) ?? 0) + 1;
    pipelined.set(socket, waiting);
    response.once('socket', () => {
      pipelined.set(socket, (pipelined.get(socket) ?? 1) - 1);
      if (waiting <= MAX_PIPELINED) setImmediate(start);
    });
    // These refusals queue in Node, which then stops reading from the connection.
    if (waiting > MAX_PIPELINED)
      done(rateLimited(`The limit is ${MAX_PIPELINED} pipelined requests waiting on one connection.`, 1));
  });

  server.addHook('preParsing', async (request, reply) => {
    const size = bodySize(request);
    if (size <= SMALL_BODY || request.socket.destroyed) return;
    const release = limits.holdBody(request.ip, size);
    // A request that is refused before its body has all come may never close.
    for (const message of [request.raw, reply.raw]) message.once('close', release);
  });

  server.addHook('onSend', (_request, _reply, payload, done) =>
    done(null, typeof payload === 'string' && payload.length > LARGE_REPLY ? Buffer.from(payload) : payload),
  );
}
