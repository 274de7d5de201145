import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { within } from '../../app/concurrency/within.ts';

const REPLIES_MS = 8000;
const SOCKETS_MS = 2000;

/**
 * Returns a function that closes the server once the requests in flight are answered. Node alone would also wait
 * for each kept-alive connection, and for each that has sent nothing yet.
 */
export function drainer(server: FastifyInstance): () => Promise<void> {
  const sockets = new Set<Socket>();
  let inFlight = 0;
  let onIdle: (() => void) | undefined;
  const answered = (): void => {
    if (--inFlight === 0) onIdle?.();
  };
  server.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  server.server.prependListener('request', (_request, response) => {
    inFlight++;
    response.on('close', answered);
  });

  return async () => {
    const closed = server.close();
    if (inFlight > 0) await within(REPLIES_MS, new Promise<void>((resolve) => (onIdle = resolve)));
    // This leaves WebSockets open, so that they can finish their closing handshake.
    server.server.closeAllConnections();
    await within(SOCKETS_MS, closed);
    for (const socket of sockets) socket.destroy();
    await closed;
  };
}
