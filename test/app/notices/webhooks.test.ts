import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { newId } from '../../../src/app/ids.ts';
import { DELIVERIES_KEPT, delivery } from '../../../src/app/notices/delivery.ts';
import { DATABASES } from '../../support/database.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';
import { leadToLoopback, startReceiver } from './receiver.ts';

const PATH = '/v1/me/webhooks';
const soon = (look: () => unknown) => expect.poll(look, { timeout: 30_000 });

describe.each(DATABASES)('on the %s database', (kind) => {
  let service: TestService;
  let ann: Player;
  let bob: Player;
  let pairs = 0;

  beforeAll(async () => void (service = await serviceOn(kind, { allowPrivateWebhooks: true })));
  afterAll(() => service.close());
  beforeEach(async () => {
    [ann, bob] = [await service.signUp(`Ann ${++pairs}`), await service.signUp(`Bob ${pairs}`)];
  });

  async function hook(answer?: Parameters<typeof startReceiver>[0]) {
    const { url, received } = await startReceiver(answer);
    const { id, secret } = (await bob.post(PATH, { url })).body;
    const log = async (query = '') => (await bob.get(`${PATH}/${id}/deliveries${query}`)).body;
    return { id, url, secret, received, log };
  }

  async function invite(guest = bob.id) {
    const seats = [
      { side: 'british', player: 'me' },
      { side: 'german', player: guest },
    ];
    return (await ann.post('/v1/games', { scenario: 'orchard-farm', seats })).body;
  }

  /** Runs the job by hand, so that a test need not wait out the back-off. */
  function attempt(webhookId: string, number: number) {
    const notice = { type: 'invited', gameId: 'game', side: 'german', seq: 2, at: new Date().toISOString() };
    return delivery.run(service.app, { webhookId, notice, attempt: number }, 'job');
  }

  test('a webhook is sent the same notices as the stream, signed as Standard Webhooks', async () => {
    const { secret, received } = await hook();
    const stream = await bob.stream('/v1/me/stream');
    const told = [];
    const tell = async () => {
      told.push(await stream.next());
      await soon(() => received).toHaveLength(told.length);
    };
    const { id } = await invite();
    await tell();
    await bob.post(`/v1/games/${id}/seats/german`);
    await ann.post(`/v1/games/${id}/commands`, { side: 'british', command: { type: 'deploy' } });
    await tell();
    await ann.post(`/v1/games/${id}/commands`, { side: 'british', command: { type: 'concede' } });
    await tell();
    stream.close();

    expect(told.map(({ type }) => type)).toEqual(['invited', 'your-turn', 'game-ended']);
    expect(received.map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toEqual(
      told.map((notice) => ({ ...notice, cursor: null })),
    );
    expect(new Set(received.map(({ headers }) => headers['webhook-id'])).size).toBe(3);
  });

  test('a failure is retried under the same webhook-id, and each attempt is logged', async () => {
    const { secret, received, log } = await hook((reply, count) =>
      reply.writeHead(count === 1 ? 500 : 204).end(),
    );
    await invite();
    await soon(async () => (await log()).items).toHaveLength(2);

    const messageId = received[0].headers['webhook-id'];
    expect(received[1].headers['webhook-id']).toBe(messageId);
    const notice = new Webhook(secret).verify(received[1].body, received[1].headers);
    const { items, next } = await log('?limit=1');
    const [first] = (await log(`?after=${next}`)).items;
    expect(items).toMatchObject([
      { messageId, notice, attempt: 2, outcome: 'delivered', status: 204, retryAt: null },
    ]);
    expect(first).toMatchObject({ messageId, notice, attempt: 1, outcome: 'rejected', status: 500 });
    expect(Date.parse(items[0].at)).toBeGreaterThanOrEqual(Date.parse(first.retryAt));
  });

  test('the waits grow, and the ninth attempt is the last', async () => {
    const { id, received, log } = await hook((reply) => reply.writeHead(503).end());
    const waits = [];
    for (let again = await attempt(id, 1); again; again = await attempt(id, again.payload.attempt))
      waits.push(again.runAt.getTime() - Date.now());
    expect(received).toHaveLength(9);
    expect(waits).toEqual(waits.toSorted((a, b) => a - b));
    expect(waits.reduce((sum, wait) => sum + wait) / 3_600_000).toBeCloseTo(23.6, 1);
    expect((await log()).items[0]).toMatchObject({ attempt: 9, retryAt: null });
  });

  test("twenty players' silent receivers hold up nobody else's, and no notice is lost", async () => {
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const silent = await startReceiver((reply) => void released.then(() => reply.end()));
    for (let count = 0; count < 20; count++) {
      bob = await service.signUp(`Slow ${count}`);
      for (let hooks = 0; hooks < 5; hooks++) await bob.post(PATH, { url: `${silent.url}/${count}` });
    }
    const slow = await service.app.database.prisma.player.findMany({
      where: { name: { startsWith: 'Slow' } },
    });
    const prompt = await startReceiver();
    await ann.post(PATH, { url: prompt.url });

    const games = await Promise.all(slow.map(({ id }) => invite(id)));
    await soon(() => silent.received.length).toBeGreaterThanOrEqual(20 * delivery.share);
    await bob.post(`/v1/games/${games.find(({ seats }) => seats[1].player.id === bob.id).id}/seats/german`);
    await soon(() => prompt.received).toHaveLength(1);
    expect(silent.received).toHaveLength(20 * delivery.share);

    release();
    await soon(() => new Set(silent.received.map(({ headers }) => headers['webhook-id'])).size).toBe(100);
  });

  test('a receiver that answers 410 is not tried again', async () => {
    const { id, received } = await hook((reply) => reply.writeHead(410).end());
    expect(await attempt(id, 1)).toBeUndefined();
    expect(received).toHaveLength(1);
  });

  test('the log keeps only the latest attempts', async () => {
    const { id, log } = await hook();
    await attempt(id, 1);
    const { webhookDelivery } = service.app.database.prisma;
    const first = await webhookDelivery.findFirst({ where: { webhookId: id } });
    const data = Array.from({ length: DELIVERIES_KEPT }, (_, n) => ({
      ...first,
      id: newId(),
      attempt: n + 2,
    }));
    await webhookDelivery.createMany({ data });
    await attempt(id, DELIVERIES_KEPT + 2);
    const { items } = await log('?limit=1000');
    expect([items.length, items.at(-1).attempt]).toEqual([DELIVERIES_KEPT, 3]);
  });

  test('a webhook that is deleted, even during an attempt, is sent nothing more', async () => {
    const { id, received } = await hook(async (reply) => {
      await bob.delete(`${PATH}/${id}`);
      reply.writeHead(500).end();
    });
    await attempt(id, 1);
    expect(await attempt(id, 2)).toBeUndefined();
    expect(received).toHaveLength(1);
    expect((await bob.get(PATH)).body.items).toEqual([]);
  });

  test('erasing a player erases their webhooks and their logs', async () => {
    const { id } = await hook();
    await attempt(id, 1);
    await bob.delete('/v1/me');
    expect(await service.app.database.prisma.webhookDelivery.count({ where: { webhookId: id } })).toBe(0);
  });

  test('the secret is in the first answer and its repeat, and in no list, stored answer or log line', async () => {
    const { url } = await startReceiver();
    const create = async () => (await bob.post(PATH, { url }, { 'idempotency-key': 'once' })).body;
    const { secret, ...webhook } = await create();
    expect(await create()).toEqual({ ...webhook, secret });
    expect((await bob.get(PATH)).body.items).toEqual([webhook]);
    const kept = await service.app.database.prisma.requestKey.findMany();
    expect(JSON.stringify([kept, service.logs])).not.toContain(secret);
  });

  test('a player has at most ten, however many they ask for at once', async () => {
    const { url } = await startReceiver();
    const replies = await Promise.all(Array.from({ length: 14 }, () => bob.post(PATH, { url })));
    const refusals = replies.filter(({ status }) => status !== 201).map(({ body }) => body.code);
    expect(refusals).toEqual(Array(4).fill('too-many-webhooks'));
  });

  test('a webhook is hidden from other players, and from a token that lacks a scope', async () => {
    const { id } = await hook();
    const narrow = service.as((await bob.post('/v1/me/tokens', { scopes: ['play'] })).body.token);
    expect((await narrow.get(PATH)).body.items).toEqual([]);
    expect((await ann.get(PATH)).body.items).toEqual([]);
    expect((await ann.get(`${PATH}/${id}/deliveries`)).status).toBe(404);
    expect((await ann.delete(`${PATH}/${id}`)).status).toBe(404);
  });

  test('text that is no URL is refused, with its pointer', async () => {
    const { body } = await bob.post(PATH, { url: 'not a url' });
    expect(body.errors).toEqual([{ pointer: '/url', detail: 'must be an http or https URL' }]);
  });

  // It restarts the service, so it comes last.
  test('once private addresses are not allowed, a delivery to loopback is refused and logged', async () => {
    const { id, url, received } = await hook();
    await service.stop();
    const guarded = await service.another({ allowPrivateWebhooks: false });
    [ann, bob] = [ann, bob].map((player) => ({ ...player, ...guarded.as(player.token) }));
    expect((await bob.post(PATH, { url })).body.errors).toMatchObject([{ pointer: '/url' }]);

    // A name passes at creation. Both resolvers lead this one to the receiver, so only the guard keeps it away.
    leadToLoopback('receiver.test');
    const named = (await bob.post(PATH, { url: url.replace('127.0.0.1', 'receiver.test') })).body;
    await invite();
    for (const webhookId of [id, named.id]) {
      await soon(async () =>
        (await bob.get(`${PATH}/${webhookId}/deliveries`)).body.items.at(-1),
      ).toMatchObject({
        attempt: 1,
        outcome: 'forbidden-address',
        status: null,
      });
    }
    expect(received).toEqual([]);
  });
});
