import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import { bareSocket, graphqlAt, ownGame, PLAY } from '../../support/graphql.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';

let service: TestService;
let ann: Player;
let graphql: ReturnType<typeof graphqlAt>;

beforeAll(async () => {
  service = await serviceOn(DATABASES.at(-1));
  ann = await service.signUp('Ann');
  graphql = graphqlAt(service.url, ann.token);
});
afterAll(() => service.close());

const watch = (game, fields = 'seq') =>
  `subscription { gameEvents(gameId: "${game.id}", after: ${game.seq - 1}) { ${fields} } }`;

test('queries and mutations work over a socket', async () => {
  const game = await ownGame(graphql);
  const { all } = graphql.connect();
  expect(await all('{ me { name } }')).toEqual([{ data: { me: { name: 'Ann' } } }]);
  const input = game.input('british', { type: 'deploy' });
  expect(await all(PLAY, { input })).toMatchObject([{ data: { play: { toAct: ['german'] } } }]);
  expect(await all(PLAY, { input })).toMatchObject([
    { data: { play: null }, errors: [{ extensions: { code: 'not-your-turn' } }] },
  ]);
});

test.each([
  ['an unknown field', 'subscription { gameEvents(gameId: "g") { nothing } }', 'invalid-request'],
  [
    'a missing variable',
    'subscription ($id: String!) { gameEvents(gameId: $id) { seq } }',
    'invalid-request',
  ],
  ['a seq out of range', 'subscription { gameEvents(gameId: "g", after: -1) { seq } }', 'invalid-request'],
  ['no token where one is needed', 'subscription { notices { __typename } }', 'unauthenticated'],
  ['no such game', 'subscription { gameEvents(gameId: "g") { seq } }', 'not-found'],
])('a subscription with %s fails with its code', async (_what, query, code) => {
  await expect(graphqlAt(service.url).connect().all(query)).rejects.toMatchObject([{ extensions: { code } }]);
});

test('readers of one event each get their own selection, and only their own secrets', async () => {
  const { id } = await graphql.get(
    'mutation { createGame(input: { scenario: "hamlet-sweep", seats: { side: "squad", player: "me" } }) { id } }',
  );
  const query =
    'subscription ($id: String!, $hash: Boolean!) { gameEvents(gameId: $id) { type hash @include(if: $hash) secret { card } } }';
  const stranger = graphqlAt(service.url);
  const readers = [
    stranger.connect().open(query, { id, hash: true }),
    stranger.connect().open(query, { id, hash: false }),
    graphql.connect().open(query, { id, hash: false }),
  ];
  const untilToAct = () =>
    Promise.all(
      readers.map(async (reader) => {
        const events = [];
        while (events.at(-1)?.type !== 'to-act') events.push((await reader.next()).value.data.gameEvents);
        return { hashes: events.some(({ hash }) => hash), secrets: events.some(({ secret }) => secret) };
      }),
    );
  await untilToAct();
  await graphql.get(PLAY, {
    input: { gameId: id, side: 'squad', command: { grasshoppers: { deploy: {} } } },
  });
  expect(await untilToAct()).toEqual([
    { hashes: true, secrets: false },
    { hashes: false, secrets: false },
    { hashes: false, secrets: true },
  ]);
});

test('a private game is not found by a stranger', async () => {
  const game = await ownGame(graphql, { visibility: 'PRIVATE' });
  await expect(graphqlAt(service.url).connect().all(watch(game))).rejects.toMatchObject([
    { extensions: { code: 'not-found' } },
  ]);
});

test('a bad token closes the socket with 4403', async () => {
  await expect(graphqlAt(service.url, 'nonsense').connect().all('{ __typename }')).rejects.toMatchObject({
    code: 4403,
  });
});

test('a revoked token ends its subscriptions with 4403, and makes no more requests', async () => {
  const game = await ownGame(graphql);
  const { id, token } = await graphql.get('mutation { createToken { id token } }');
  const watching = graphqlAt(service.url, token).connect().open(watch(game));
  await watching.next();
  const idle = await bareSocket(service.url);
  await idle.init(token);

  const ending = expect(watching.next()).rejects.toMatchObject({ code: 4403 });
  await ann.delete(`/v1/me/tokens/${id}`);
  await ending;
  idle.send({ type: 'subscribe', id: '1', payload: { query: '{ me { id } }' } });
  expect(await idle.closed).toBe(4403);
});

test('a client that breaks the protocol is closed with the code for what it did', async () => {
  const [silent, early, garbled, twice] = await Promise.all(
    Array.from({ length: 4 }, () => bareSocket(service.url)),
  );
  const subscribe = {
    type: 'subscribe',
    id: 'é'.repeat(200),
    payload: { query: watch(await ownGame(graphql)) },
  };
  early.send(subscribe);
  garbled.socket.send('{');
  await twice.init();
  twice.send(subscribe);
  twice.send(subscribe);
  expect(await Promise.all([silent, early, garbled, twice].map(({ closed }) => closed))).toEqual([
    4408, 4401, 4400, 4409,
  ]);
});

test('a peer that answers no ping is cut off, and one that does is kept', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  try {
    const [dead, alive] = [await bareSocket(service.url), await bareSocket(service.url)];
    await Promise.all([dead.init(), alive.init()]);
    dead.socket.pong = () => undefined;
    for (let round = 0; round < 2; round++) {
      vi.advanceTimersByTime(20_000);
      for (let trip = 0; trip < 2; trip++) {
        alive.send({ type: 'ping' });
        expect(await alive.next()).toEqual({ type: 'pong' });
      }
    }
    expect(await dead.closed).toBe(1006);
  } finally {
    vi.useRealTimers();
  }
});

test('a peer that stops reading is disconnected once 1 MB is unsent', async () => {
  const { socket, send, init, closed } = await bareSocket(service.url);
  await init();
  socket.pause();
  // Each pong echoes its ping. Together they are far more than the system's own buffers hold.
  for (let sent = 0; sent < 64; sent++) send({ type: 'ping', payload: { padding: 'x'.repeat(500_000) } });
  await vi.waitFor(() => expect(socket.bufferedAmount).toBe(0), 20_000);
  socket.resume();
  expect([1006, 1013]).toContain(await closed);
});

test('stopping answers the command in flight, and closes with 1001 rather than completing', async () => {
  const game = await ownGame(graphql);
  const { send, next, init, closed } = await bareSocket(service.url);
  await init(ann.token);
  send({ type: 'subscribe', id: 'watch', payload: { query: watch(await ownGame(graphql)) } });
  await next();

  const { games } = service.app;
  const change = games.change.bind(games);
  vi.spyOn(games, 'change').mockImplementationOnce(async (...args) => {
    void service.stop();
    await new Promise((resolve) => setTimeout(resolve, 100));
    return change(...args);
  });
  send({
    type: 'subscribe',
    id: 'play',
    payload: { query: PLAY, variables: { input: game.input('british', { type: 'deploy' }) } },
  });
  expect(await next()).toMatchObject({ id: 'play', payload: { data: { play: { toAct: ['german'] } } } });
  expect(await next()).toEqual({ id: 'play', type: 'complete' });
  expect(await Promise.race([next(), closed])).toBe(1001);
});
