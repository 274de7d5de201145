import { once } from 'node:events';
import { createServer, request, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** What happens to one request. `lose` stops it on the way there, and the others spoil its reply. */
export type Mishap =
  | 'lose'
  | 'lose-reply'
  | 'half-reply'
  | { cutAfterBytes: number }
  | { silentAfterBytes: number }
  | { status: number; headers?: Record<string, string>; body?: string };

/** A bad network in front of a service. Each request meets the next of `mishaps`, if there is one. */
export async function startProxy(target: string) {
  const mishaps: Mishap[] = [];
  const seen: { url: string; headers: IncomingHttpHeaders; body: string; at: number }[] = [];

  const server = createServer(async (incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const body = await buffer(incoming);
    seen.push({ url, headers, body: String(body), at: performance.now() });
    const mishap = mishaps.shift();
    if (mishap === 'lose') return void outgoing.destroy();
    if (mishap?.status) return void outgoing.writeHead(mishap.status, mishap.headers).end(mishap.body);

    const onward = request(target + url, { method, headers, agent: false }, (reply) => {
      if (mishap === 'lose-reply') return void outgoing.destroy();
      outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.on('error', () => outgoing.destroy());
      if (mishap) spoil(reply, outgoing, mishap);
      else reply.pipe(outgoing);
    });
    onward.on('error', () => outgoing.destroy()).end(body);
    outgoing.on('close', () => onward.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    mishaps,
    seen,
    cut: () => server.closeAllConnections(),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

function spoil(reply, outgoing: ServerResponse, mishap) {
  let room = mishap.cutAfterBytes ?? mishap.silentAfterBytes ?? reply.headers['content-length'] / 2;
  reply.on('data', (bytes: Buffer) => {
    const part = bytes.subarray(0, Math.max(room, 0));
    room -= bytes.length;
    const cuts = room <= 0 && !mishap.silentAfterBytes;
    if (part.length > 0) outgoing.write(part, () => cuts && outgoing.destroy());
  });
}
