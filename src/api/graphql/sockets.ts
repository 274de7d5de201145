import websocket, { type WebsocketHandler } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { CloseCode, handleProtocols } from 'graphql-ws';
import { Connection } from './connection.ts';
import type { Endpoint } from './endpoint.ts';
import { protocolFor } from './protocol.ts';
import { SocketWriter, TRY_AGAIN_LATER } from './socket-writer.ts';

const MAX_MESSAGE = 1024 * 1024;
const PING_INTERVAL = 20_000;

/**
 * A request is refused singly, by the caller's rate limit. This cuts off a flood of any messages: it allows a whole
 * minute's requests, each with its `complete`, between two pings.
 */
function mostMessages({ app }: Endpoint): number {
  return app.settings.rateLimit > 0 ? 2 * app.settings.rateLimit + 100 : Infinity;
}

/** Gives the handler of a new socket. All are closed when the server is. */
export async function acceptSockets(server: FastifyInstance, endpoint: Endpoint): Promise<WebsocketHandler> {
  const connections = new Set<Connection>();
  const protocol = protocolFor(endpoint.schema);

  await server.register(websocket, {
    options: {
      handleProtocols,
      maxPayload: MAX_MESSAGE,
      // One message a tick: no socket holds up the rest, and an id is free again once it has been completed.
      allowSynchronousEvents: false,
    },
    // By now `ws` has begun to close the socket, with a code that says what the peer did wrong.
    errorHandler: (error, _socket, request) =>
      request.log.info({ reason: error.message }, 'A socket failed.'),
    async preClose() {
      await Promise.all([...connections].map((connection) => connection.leave()));
    },
  });

  return (socket, request) => {
    const line = new SocketWriter(socket, request.socket);
    const connection = new Connection(endpoint, line, request.ip, request.log);
    let messages = 0;
    const pings = setInterval(() => {
      messages = 0;
      line.ping();
    }, PING_INTERVAL).unref();

    const fail = (error: unknown): void => {
      request.log.error({ err: error }, 'A GraphQL socket failed.');
      line.close(CloseCode.InternalServerError, 'Internal server error');
    };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (text) => line.send(text),
        close: (code = CloseCode.BadRequest, reason = '') => line.close(code, reason),
        onMessage(handle) {
          socket.on('message', (data) => {
            if (++messages > mostMessages(endpoint))
              line.close(TRY_AGAIN_LATER, 'Past the rate limit on messages.');
            if (line.isOpen) handle(String(data)).catch(fail);
          });
        },
      },
      { connection, authorization: request.headers.authorization },
    );

    connections.add(connection);
    socket.once('close', (code, reason) => {
      clearInterval(pings);
      connections.delete(connection);
      closed(code, String(reason)).catch(fail);
    });
  };
}
