import { EventSource } from 'eventsource';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { addNotices, sweepNotices } from '../../../src/store/notices/notices.ts';
import { DATABASES } from '../../support/database.ts';
import { graphqlAt } from '../../support/graphql.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';

const briefly = (notices) => notices.map(({ type, gameId }) => [type, gameId]);

describe.each(DATABASES)('on the %s database', (kind) => {
  let service: TestService;
  /** Where Bob listens: on another instance, if the database allows one. */
  let far: Awaited<ReturnType<TestService['another']>>;
  let ann: Player;
  let bob: Player;
  let pairs = 0;

  beforeAll(async () => {
    service = await serviceOn(kind);
    far = kind === 'server' ? await service.another() : service;
  });
  afterAll(() => service.close());
  beforeEach(async () => {
    [ann, bob] = [await service.signUp(`Ann ${++pairs}`), await service.signUp(`Bob ${pairs}`)];
  });

  async function listen() {
    const stream = await far.as(bob.token).stream('/v1/me/stream');
    onTestFinished(stream.close);
    return stream;
  }

  async function invite(): Promise<string> {
    const seats = [
      { side: 'british', player: 'me' },
      { side: 'german', player: bob.id },
    ];
    return (await ann.post('/v1/games', { scenario: 'orchard-farm', seats })).body.id;
  }

  async function play(id: string, side: string, type: string) {
    const reply = await (side === 'british' ? ann : bob).post(`/v1/games/${id}/commands`, {
      side,
      command: { type },
    });
    expect(reply.status).toBe(200);
    return reply.body;
  }

  /** A game in which Bob is to deploy. */
  async function start() {
    const id = await invite();
    await bob.post(`/v1/games/${id}/seats/german`);
    await play(id, 'british', 'deploy');
    return id;
  }

  /** A game in its first turn, with Bob to act. */
  async function underWay() {
    const id = await start();
    if ((await play(id, 'german', 'deploy')).toAct[0] === 'british') await play(id, 'british', 'pass');
    return id;
  }

  /** Gives what Bob has been told since it was last called, as a client that pages through the list would see it. */
  async function noticePoller() {
    let after = '0';
    async function look() {
      const { items } = (await far.as(bob.token).get(`/v1/me/notices?after=${after}`)).body;
      after = items.at(-1)?.cursor ?? after;
      return briefly(items);
    }
    await look();
    return look;
  }

  test('the stock graphql-ws client is told what is waiting, and then what is new', async () => {
    const gameId = await invite();
    const notices = graphqlAt(far.url, bob.token)
      .connect()
      .open('subscription { notices { type gameId side seq } }');
    const next = async () => (await notices.next()).value.data.notices;
    const mine = { gameId, side: 'german' };
    expect(await next()).toEqual({ ...mine, type: 'INVITED', seq: 2 });
    await bob.post(`/v1/games/${gameId}/seats/german`);
    const deployed = await play(gameId, 'british', 'deploy');
    expect(await next()).toEqual({ ...mine, type: 'YOUR_TURN', seq: deployed.seq });
    const conceded = await play(gameId, 'british', 'concede');
    expect(await next()).toEqual({ ...mine, type: 'GAME_ENDED', seq: conceded.seq });
    await notices.return();
  });

  test('on connecting it says what is waiting, and nothing that is over', async () => {
    await play(await start(), 'british', 'concede');
    const [invited, waiting, annsMove] = [await invite(), await start(), await invite()];
    await bob.post(`/v1/games/${annsMove}/seats/german`);
    const { seq, updatedAt: at } = (await bob.get(`/v1/games/${waiting}`)).body;

    const stream = await listen();
    expect(await stream.take(2)).toMatchObject([
      { type: 'invited', gameId: invited, side: 'german' },
      { type: 'your-turn', gameId: waiting, side: 'german', seq, at },
    ]);
    const later = await invite();
    expect(await stream.next()).toMatchObject({ type: 'invited', gameId: later });
  });

  test('a lost hint is made up for by the poll', async () => {
    const stream = await listen();
    const publish = vi.spyOn(service.app.pubSub, 'publish').mockReturnValue();
    onTestFinished(() => publish.mockRestore());
    const gameId = await invite();
    expect(await stream.next()).toMatchObject({ type: 'invited', gameId });
    await ann.post(`/v1/games/${gameId}/cancel`);
    expect(await stream.next()).toMatchObject({ type: 'game-ended', gameId });
  });

  test('a stock EventSource hears it, with a ticket', async () => {
    const gameId = await invite();
    const source = new EventSource(
      `${far.url}/v1/me/stream?ticket=${(await bob.post('/v1/me/tickets')).body.ticket}`,
    );
    onTestFinished(() => source.close());
    const { data } = await new Promise<MessageEvent>((resolve) => (source.onmessage = resolve));
    expect(JSON.parse(data)).toMatchObject({ type: 'invited', gameId });
  });

  test('a game that is made and ends while the player is away is told, once', async () => {
    const look = await noticePoller();
    const id = await start();
    await play(id, 'british', 'concede');
    expect(await look()).toEqual([
      ['invited', id],
      ['your-turn', id],
      ['game-ended', id],
    ]);
    expect(await look()).toEqual([]);
  });

  test('the stream and the subscription resume from a cursor, with nothing lost or repeated', async () => {
    const first = await invite();
    const stream = await listen();
    const { cursor } = await stream.next();
    expect(stream.ids).toEqual([cursor]);
    stream.close();
    await ann.post(`/v1/games/${first}/cancel`);
    const second = await invite();
    const missed = [
      ['game-ended', first],
      ['invited', second],
    ];

    const resumed = await far.as(bob.token).stream('/v1/me/stream', { 'last-event-id': cursor });
    onTestFinished(resumed.close);
    expect(briefly(await resumed.take(2))).toEqual(missed);
    const socket = graphqlAt(far.url, bob.token)
      .connect()
      .open(`subscription { notices(after: "${cursor}") { gameId } }`);
    for (const [, gameId] of missed) expect((await socket.next()).value.data.notices).toEqual({ gameId });
    await socket.return();
  });

  test.runIf(kind === 'server')(
    'a notice that commits after a later one has been read is still told',
    async () => {
      const ended = await invite();
      const look = await noticePoller();
      const notice = {
        type: 'game-ended',
        gameId: ended,
        side: 'german',
        seq: 3,
        at: new Date().toISOString(),
      };
      await service.app.database.prisma.$transaction(async (db) => {
        await addNotices(db, [{ playerId: bob.id, stream: ended, notice }]);
        const later = await invite();
        expect(await look()).toEqual([['invited', later]]);
      });
      expect(await look()).toEqual([['game-ended', ended]]);
    },
  );

  test('a cursor whose notices have expired is refused, and what still waits is told again', async () => {
    await invite();
    const [{ cursor }] = (await bob.get('/v1/me/notices')).body.items;
    await ann.post(`/v1/games/${await invite()}/cancel`);
    await sweepNotices(service.app.database.prisma, new Date(Date.now() + 60_000));
    expect((await bob.get(`/v1/me/notices?after=${cursor}`)).body.code).toBe('cursor-expired');
    expect((await bob.get('/v1/me/notices')).body.items).toMatchObject([{ type: 'invited', waiting: true }]);
    expect((await bob.get(`/v1/me/notices?after=${'9'.repeat(16)}`)).status).toBe(400);
  });

  test('whoever invited is told that it was declined', async () => {
    const gameId = await invite();
    await bob.post(`/v1/games/${gameId}/seats/german/decline`);
    const { items } = (await ann.get('/v1/me/notices?types=game-declined')).body;
    expect(items).toMatchObject([
      { gameId, text: `The invitation to Orchard Farm against ${bob.name} was declined.` },
    ]);
  });

  test('a move that leaves and comes back between two looks is told again', async () => {
    const id = await underWay();
    const look = await noticePoller();
    let { toAct } = await play(id, 'german', 'pass');
    if (toAct[0] === 'german') ({ toAct } = await play(id, 'german', 'pass'));
    while (toAct[0] === 'british') ({ toAct } = await play(id, 'british', 'pass'));
    expect(await look()).toEqual([['your-turn', id]]);
    expect(await look()).toEqual([]);
  });

  test('a move that stays with a player is told only once', async () => {
    const look = await noticePoller();
    const game = { scenario: 'hamlet-sweep', seats: [{ side: 'squad', player: 'me' }] };
    const { id } = (await bob.post('/v1/games', game)).body;
    expect(await look()).toEqual([['your-turn', id]]);
    await play(id, 'squad', 'deploy');
    expect(await look()).toEqual([]);
  });

  test('a side with a plan is not told of its turn until the plan is gone', async () => {
    const gameId = await invite();
    await bob.post(`/v1/games/${gameId}/seats/german`);
    const look = await noticePoller();
    // Written straight to the table, so that no job plays it.
    const data = { gameId, side: 'german', playerId: bob.id, seq: 1, plan: { steps: [] } };
    await service.app.database.prisma.plan.create({ data });
    await play(gameId, 'british', 'deploy');
    expect(await look()).toEqual([]);
    await bob.delete(`/v1/games/${gameId}/plan`);
    expect(await look()).toEqual([['your-turn', gameId]]);
  });

  test('a plan that hands back is told', async () => {
    const id = await underWay();
    const stream = await listen();
    await stream.next();
    await bob.put(`/v1/games/${id}/plan`, { steps: [] });
    const anns = await ann.stream('/v1/me/stream');
    onTestFinished(anns.close);
    await anns.next();
    await ann.put(`/v1/games/${id}/plan`, { steps: [] });
    const told = stream.next();
    await expect
      .poll(async () => (await bob.get(`/v1/games/${id}`)).body.state.turn, { timeout: 30_000 })
      .toBe(2);
    if ((await bob.get(`/v1/games/${id}`)).body.toAct[0] === 'british') await play(id, 'british', 'pass');
    const { type, seq } = await told;
    expect([type, (await bob.get(`/v1/games/${id}?at=${seq}`)).body.state.turn]).toEqual(['your-turn', 2]);
  });

  test('players who look together are each told only their own', async () => {
    const id = await invite();
    const looks = await Promise.all(
      [ann, bob, bob].map(async (player) => (await player.get('/v1/me/notices')).body.items),
    );
    expect(looks.map(briefly)).toEqual([[], [['invited', id]], [['invited', id]]]);
  });
});
