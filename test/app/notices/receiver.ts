import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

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
