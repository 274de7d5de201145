import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Relay {
  /** The database's URL, by way of the relay. */
  url: string;
  /** Resets every connection. */
  cut(): void;
  /** Lets the next request that holds this text reach the server, and resets its connection in place of the reply. */
  cutAfter(text: string): void;
  /** Silently drops all traffic, as a dead network does. The affected connections never recover. */
  silence(): void;
  /** Lets new connections through again. */
  resume(): void;
  close(): Promise<void>;
}

/** A TCP proxy between a test and its database, which can be made to fail. */
export async function startRelay(target: string): Promise<Relay> {
  const { hostname, port } = new URL(target);
  const clients = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  let silent = false;
  let trigger: string | undefined;

  const relay = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    let doomed = false;
    clients.add(client);
    if (silent) silenced.add(client);
    const unlessSilenced = (action: (bytes: Buffer) => void) => (bytes: Buffer) => {
      if (!silenced.has(client)) action(bytes);
    };
    const forward = (bytes: Buffer) => {
      if (trigger !== undefined && bytes.includes(trigger)) [doomed, trigger] = [true, undefined];
      server.write(bytes);
    };
    client.on('data', unlessSilenced(forward));
    client.on('end', () => server.end());
    client.on('close', () => clients.delete(client) && server.destroy());
    server.on(
      'data',
      unlessSilenced((bytes) => (doomed ? client.resetAndDestroy() : client.write(bytes))),
    );
    server.on('close', () => silenced.has(client) || client.end());
    for (const socket of [client, server]) socket.on('error', () => undefined);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  const host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(target), { host }).href,
    cut: () => clients.forEach((client) => client.resetAndDestroy()),
    cutAfter: (text) => void (trigger = text),
    silence() {
      silent = true;
      for (const client of clients) silenced.add(client);
    },
    resume: () => void (silent = false),
    async close() {
      for (const client of clients) client.destroy();
      await once(relay.close(), 'close');
    },
  };
}
