import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { DATABASES, freshDatabase, SERVER_URL } from '../support/database.ts';
import { startRelay } from '../support/relay.ts';
import { instanceOn, serviceOn } from '../support/service.ts';
import { puppet, withToys } from './toys.ts';
import { connectTo, soloGame } from './wire.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  test('closing ends streams and sockets, answers what is in flight, and leaves all to the next start', async () => {
    const service = await serviceOn(kind, { operations: withToys });
    onTestFinished(service.close);
    const ann = await service.signUp('Ann');
    const { path, seq } = await soloGame(ann);
    const stream = await ann.stream(`${path}/stream?after=${seq}`);
    const socket = new WebSocket(`${service.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    const socketClosed = once(socket, 'close');
    const unusedClosed = once((await connectTo(service.url)).resume(), 'close');

    let stopped;
    puppet.act = async ({ database }) => {
      stopped = service.stop();
      await stream.rest();
      return { done: (await database.prisma.player.count()) === 1 };
    };
    expect((await service.get('/v1/toys/act')).body).toEqual({ done: true });
    await Promise.all([stopped, unusedClosed]);
    expect((await socketClosed)[0]).toBe(1001);
    expect(service.logs.join('')).not.toMatch(/"level":"(warn|error)"/);

    const restarted = await service.another();
    expect((await restarted.as(ann.token).get(path)).body.seq).toBe(seq);
  });
});

test('a taken port is reported before the database is opened', async () => {
  const service = await serviceOn(DATABASES.at(-1));
  onTestFinished(service.close);
  const [port, openDatabase] = [Number(new URL(service.url).port), vi.fn()];
  await expect(service.another({ port, openDatabase })).rejects.toThrow(
    `Port ${port} on 127.0.0.1 is already in use.`,
  );
  expect(openDatabase).not.toHaveBeenCalled();
});

describe.skipIf(!SERVER_URL)('on a Postgres server', () => {
  test('a stream on one instance gets what another was sent', async () => {
    const service = await serviceOn('server');
    onTestFinished(service.close);
    const { path, seq, play } = await soloGame(await service.signUp('Ann'));
    const stream = await (await service.another()).stream(`${path}/stream?after=${seq}`);
    const { events } = (await play('concede')).body;
    expect(await stream.rest()).toEqual(events);
  });

  test('while the database is away the process lives, is not ready and answers 503, and then it recovers', async () => {
    const database = await freshDatabase('server');
    onTestFinished(database.drop);
    const relay = await startRelay(database.settings.url);
    onTestFinished(relay.close);
    const service = await instanceOn({ ...database.settings, url: relay.url });
    onTestFinished(service.close);
    const ann = await service.signUp('Ann');

    relay.silence();
    const replies = await Promise.all([service.get('/healthz'), service.get('/readyz'), ann.get('/v1/me')]);
    expect(replies.map(({ status }) => status)).toEqual([200, 503, 503]);
    relay.resume();
    relay.cut();
    await vi.waitFor(async () => expect((await service.get('/readyz')).status).toBe(200), 30_000);
    expect((await ann.get('/v1/me')).status).toBe(200);
  });
});
