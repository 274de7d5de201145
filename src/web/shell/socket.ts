import { createClient, type Client } from 'graphql-ws/client';

/** A dead connection looks like a quiet one, so it is pinged this often, and has this long to answer. */
const PING_INTERVAL = 15_000;
/** The next page usually wants the socket too. */
const KEPT_OPEN = 2000;

let latest: { token: string | undefined; socket: Client } | undefined;

/**
 * The window's one GraphQL socket, which connects when it is needed. All streams go over it, since HTTP/1.1 gives a
 * browser six connections to a host for all its windows, and sockets are not among those.
 */
export function socketFor(token: string | undefined): Client {
  if (!latest || latest.token !== token) latest = { token, socket: createSocket(token) };
  return latest.socket;
}

function createSocket(token: string | undefined): Client {
  let silence: number | undefined;
  const socket = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: token === undefined ? {} : { authorization: `Bearer ${token}` },
    // Each subscription retries by itself, from where it had got to.
    retryAttempts: 0,
    lazyCloseTimeout: KEPT_OPEN,
    keepAlive: PING_INTERVAL,
    connectionAckWaitTimeout: PING_INTERVAL,
    on: {
      ping(received) {
        if (!received) silence = window.setTimeout(() => socket.terminate(), PING_INTERVAL);
      },
      pong: () => clearTimeout(silence),
      closed: () => clearTimeout(silence),
    },
  });
  return socket;
}
