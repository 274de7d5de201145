import websocket, { type WebsocketHandler } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { CloseCode, handleProtocols } from 'graphql-ws';
import { Connection } from './connection.ts';
import type { Endpoint } from '../endpoint.ts';
import { protocolFor } from './protocol.ts';
import { SocketWriter, TRY_AGAIN_LATER } from './writer.ts';

const MAX_MESSAGE = 1024 * 1024;
const PING_INTERVAL = 20_000;

/**
 * The most messages that a socket may send between two pings before it is closed. Rate limits refuse requests one
 * at a time, and this stops a flood of any message. It allows a minute's requests, each with its `complete`.
 */
function mostMessages({ app }: Endpoint): number {
  return app.settings.rateLimit > 0 ? 2 * app.settings.rateLimit + 100 : Infinity;
}

/** Returns the handler for new sockets. They are all closed when the server closes. */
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
    const writer = new SocketWriter(socket, request.socket);
    const connection = new Connection(endpoint, writer, request.ip, request.log);
    let messages = 0;
    const pings = setInterval(() => {
      messages = 0;
      writer.ping();
    }, PING_INTERVAL).unref();

    const fail = (error: unknown): void => {
      request.log.error({ err: error }, 'A GraphQL socket failed.');
      writer.close(CloseCode.InternalServerError, 'Internal server error');
    };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (text) => writer.send(text),
        close: (code = CloseCode.BadRequest, reason = '') => writer.close(code, reason),
        onMessage(handle) {
          socket.on('message', (data) => {
            if (++messages > mostMessages(endpoint))
              writer.close(TRY_AGAIN_LATER, 'Past the rate limit on messages.');
            if (writer.isOpen) handle(String(data)).catch(fail);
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
