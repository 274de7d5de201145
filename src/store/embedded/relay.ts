import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type pg from 'pg';
import {
  ASK_PASSWORD,
  endsRequest,
  GREETING,
  isIdle,
  isTerminate,
  passwordMessage,
  readMessages,
} from './protocol.ts';

/** Postgres's one session, as the relay needs it. */
export interface Session {
  /** The service's own pool of one. Whoever has checked out its connection has the session. */
  readonly pool: pg.Pool;
  /** Answers whole protocol messages. */
  exchange(request: Buffer): Promise<Buffer>;
}

export interface Relay {
  readonly port: number;
  readonly password: string;
  close(): Promise<void>;
}

export const RELAY_HOST = '127.0.0.1';

/** The service waits while a command is in a transaction, so one that is suspended there is cut off. */
const SILENCE_MS = 5_000;
const LOGIN_BYTES = 4_096;
const MAX_CONNECTIONS = 32;

/**
 * Lets other processes use the embedded database, as a transaction pooler would. It speaks Postgres's protocol on
 * loopback, to those who know its password. A Unix socket would not do: its path may be only 100 bytes long, and
 * not every file system can hold one.
 */
export async function startRelay(session: Session, onDisconnect: () => void): Promise<Relay> {
  const password = randomBytes(32).toString('hex');
  const clients = new Map<Socket, Promise<void>>();
  const server = createServer({ noDelay: true }, (socket) => {
    // The client learns of any failure from its closed connection.
    socket.on('error', () => undefined).on('timeout', () => socket.destroy());
    const served = serve(socket, session, password, onDisconnect).catch(() => undefined);
    clients.set(socket, served);
    void served.then(() => clients.delete(socket.destroy()));
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(0, RELAY_HOST), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    password,
    async close() {
      server.close();
      for (const socket of clients.keys()) socket.destroy();
      await Promise.all(clients.values());
    },
  };
}

async function serve(
  socket: Socket,
  session: Session,
  password: string,
  onDisconnect: () => void,
): Promise<void> {
  let maxBytes = LOGIN_BYTES;
  const messages = readMessages(socket, () => maxBytes);
  const deadline = setTimeout(() => socket.destroy(), SILENCE_MS);
  if (!(await logIn(socket, messages, password).finally(() => clearTimeout(deadline)))) return;
  maxBytes = Infinity;
  await forward(socket, messages, session).finally(onDisconnect);
}

async function logIn(
  socket: Socket,
  messages: AsyncGenerator<Buffer, void>,
  password: string,
): Promise<boolean> {
  await messages.next(); // The startup message names a user and a database, and there is only one of each.
  socket.write(ASK_PASSWORD);
  const [{ value: given }, wanted] = [await messages.next(), passwordMessage(password)];
  if (!given || given.length !== wanted.length || !timingSafeEqual(given, wanted)) return false;
  socket.write(GREETING);
  return true;
}

/** Holds the session for one request at a time, or for the whole of a transaction. */
async function forward(socket: Socket, messages: AsyncIterable<Buffer>, session: Session): Promise<void> {
  let held: pg.PoolClient | undefined;
  const request: Buffer[] = [];
  try {
    for await (const message of messages) {
      if (isTerminate(message)) return;
      request.push(message);
      if (!endsRequest(message)) continue;
      socket.setTimeout(0);
      held ??= await session.pool.connect();
      const reply = await session.exchange(Buffer.concat(request.splice(0)));
      socket.write(reply);
      if (isIdle(reply)) {
        held.release();
        held = undefined;
      } else socket.setTimeout(SILENCE_MS);
    }
  } finally {
    // Destroying the connection rolls back what the client left open.
    held?.release(true);
  }
}
