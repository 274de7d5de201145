import { once } from 'node:events';
import { expect, test } from 'vitest';
import { post } from '../../../src/app/notices/post.ts';
import { startReceiver } from './receiver.ts';

const postTo = (url: string, timeoutMs = 20_000) =>
  post({ url, headers: {}, body: '{}', allowPrivate: true, timeoutMs });

test('a redirect is not followed', async () => {
  const { url, received } = await startReceiver((reply) =>
    reply.writeHead(307, { location: '/moved' }).end(),
  );
  expect(await postTo(url)).toMatchObject({
    outcome: 'rejected',
    status: 307,
    detail: expect.stringMatching(/redirects/),
  });
  expect(received.map(({ path }) => path)).toEqual(['/hook']);
});

test('a receiver that never answers is given up on', async () => {
  const { url } = await startReceiver(() => undefined);
  expect(await postTo(url, 100)).toMatchObject({ outcome: 'timed-out', status: null });
});

test('a reply with no end is hung up on, and its status stands', async () => {
  let closed;
  const { url } = await startReceiver((reply) => {
    closed = once(reply, 'close');
    reply.write('and so on');
  });
  expect(await postTo(url)).toMatchObject({ outcome: 'delivered', status: 200 });
  await closed;
});

test.each([
  ['hangs up', (reply) => reply.destroy()],
  ['does not speak HTTP', (reply) => reply.socket.end('hello\r\n')],
  ['changes protocol', (reply) => reply.writeHead(101, { connection: 'upgrade', upgrade: 'other' }).end()],
])('a receiver that %s is unreachable', async (_, answer) => {
  const { url } = await startReceiver(answer);
  expect(await postTo(url)).toMatchObject({ outcome: 'unreachable', status: null });
});
