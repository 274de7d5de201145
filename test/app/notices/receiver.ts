import dns from 'node:dns';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

/** A webhook's receiver on loopback, for one test. `answer` is told how many requests have come. */
export async function startReceiver(
  answer: (reply: ServerResponse, count: number) => void = (reply) => reply.end(),
) {
  const received: { path: string; headers: Record<string, string>; body: string }[] = [];
  const server = createServer(async (request, reply) => {
    const headers = request.headers as Record<string, string>;
    answer(reply, received.push({ path: request.url, headers, body: await text(request) }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`, received };
}

/** For one test, Node's lookups take `name` for 127.0.0.1, and ask nobody. */
export function leadToLoopback(name: string) {
  for (const resolver of [dns, dns.promises]) {
    const { lookup } = resolver;
    const spy = vi
      .spyOn(resolver, 'lookup')
      .mockImplementation((host, ...rest) => lookup(host === name ? '127.0.0.1' : host, ...rest));
    onTestFinished(() => {
      spy.mockRestore();
      syncBuiltinESMExports();
    });
  }
  syncBuiltinESMExports();
}
