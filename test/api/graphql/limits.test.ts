import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { admit, operationOf, parseDocument } from '../../../src/api/graphql/limits/admission.ts';
import { measure } from '../../../src/api/graphql/limits/extent.ts';
import { DATABASES } from '../../support/database.ts';
import { bareSocket, everything, graphqlAt, ownGame, schema } from '../../support/graphql.ts';
import { serviceOn, type TestService } from '../../support/service.ts';

const RATE_LIMIT = 70;

let service: TestService;
let minutes = 0;

beforeAll(async () => {
  const start = Date.now();
  service = await serviceOn(DATABASES.at(-1), {
    rateLimit: RATE_LIMIT,
    now: () => new Date(start + minutes * 60_000),
  });
});
afterAll(() => service.close());

/** A new player, in a new minute of the rate limit. */
async function newcomer() {
  const { token } = await service.signUp(`Player ${++minutes}`);
  return { token, ...graphqlAt(service.url, token) };
}

const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');
const aliased = (count: number, field: string) => times(count, (index) => `a${index}: ${field}`);
const ofDepth = (depth: number) =>
  `{ __type(name: "Game") { ${'ofType { '.repeat(depth - 2)} name ${'}'.repeat(depth)}`;
const doubling = (count: number, body: (inner: string) => string) =>
  `${times(count, (index) => `fragment F${index} on Query { ${body(`...F${index + 1}`)} }`)} fragment F${count} on Query { __typename }`;

describe('a document', () => {
  test.each([
    ['depth', ofDepth(16)],
    ['depth', `{ ...A } fragment A on Query ${ofDepth(16)}`],
    ['depth', `{ ${'... { '.repeat(1000)} __typename ${'}'.repeat(1001)}`],
    ['aliases', `{ ${aliased(51, '__typename')} }`],
    ['aliases', `{ me { ...A } again: me { ...A } } fragment A on Me { ${aliased(25, 'id')} }`],
    ['tokens', `{ ${'__typename '.repeat(5000)} }`],
    ['length', `{ game(id: "${'x'.repeat(100_000)}") { id } }`],
    ['length', `${'\n'.repeat(5000)}{ __typename }`],
    ['repeats', `{ ${'__typename '.repeat(4990)} }`],
    ['repeats', `{ ...F0 } ${doubling(14, (inner) => `${inner} ${inner} ${inner}`)}`],
    ['repeats', `{ __typename } ${doubling(14, (inner) => `${inner} ${inner} ${inner}`)}`],
    ['cost', `{ ${aliased(5, 'events(gameId: "g", limit: 1000) { items { seq } }')} }`],
    ['cost', `query ($n: Int = 1000) { ${aliased(5, 'events(gameId: "g", limit: $n) { items { seq } }')} }`],
    ['cost', `{ games(limit: -2000000) { next } ${aliased(5, 'games(limit: 1000) { next }')} }`],
    ['cost', `{ ${aliased(13, 'game(id: "g", at: 5) { id }')} }`],
    ['cost', `{ ${aliased(13, 'options(gameId: "g") { seq }')} }`],
    ['cost', `{ ${aliased(13, '__schema { types { name } }')} }`],
    ['cost', `{ ${aliased(3, 'record(gameId: "g") { format }')} }`],
    ['cost', `{ record(gameId: "g") { events { ${aliased(3, 'hash')} } } }`],
    ['cost', `{ ${aliased(4, 'commentary(gameId: "g") { next }')} }`],
  ])('past the limit on %s is refused by name, over HTTP and a socket (%#)', async (limit, query) => {
    const { ask, connect } = await newcomer();
    const refusal = [
      { message: expect.stringContaining('limit is'), extensions: { code: 'invalid-request', limit } },
    ];
    expect(await ask(query)).toMatchObject({ errors: refusal });
    await expect(connect().all(query)).rejects.toMatchObject(refusal);
  });

  test('that subscribes has the same limits', async () => {
    const subscribing = (await newcomer())
      .connect()
      .all(`subscription { gameEvents(gameId: "g") { ${aliased(51, 'seq')} } }`);
    await expect(subscribing).rejects.toMatchObject([{ extensions: { limit: 'aliases' } }]);
  });

  test('is priced by the variables that come with it, each time', async () => {
    const { ask } = await newcomer();
    const query = `query ($n: Int) { ${aliased(5, 'games(limit: $n) { next }')} }`;
    expect((await ask(query, { n: 10 })).errors).toBeUndefined();
    expect((await ask(query, { n: 1000 })).errors[0].extensions.limit).toBe('cost');
  });

  test('at a limit is answered', async () => {
    const { ask } = await newcomer();
    expect((await ask(ofDepth(15))).errors).toBeUndefined();
    expect((await ask(`{ ${aliased(50, '__typename')} }`)).errors).toBeUndefined();
  });

  test('may ask for the whole schema', async () => {
    const all = {
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    };
    const { data } = await (await newcomer()).ask(getIntrospectionQuery(all));
    expect(buildClientSchema(data).getType('CommandInput').isOneOf).toBe(true);
  });

  test('may ask any one operation for all its fields, and the longest page', () => {
    for (const kind of ['query', 'mutation', 'subscription']) {
      for (const { name, type, args } of Object.values(schema.getRootType(kind).getFields())) {
        const limit = args.some((arg) => arg.name === 'limit') ? '(limit: 1000)' : '';
        const params = { query: `${kind} { ${name}${limit} ${everything(type)} }` };
        const document = parseDocument(params.query);
        expect(
          () => [measure(document), admit(schema, document, operationOf(document, params), params)],
          name,
        ).not.toThrow();
      }
    }
  });
});

test('JSON that is nested too deep is an invalid request, as a literal or a variable', async () => {
  const { ask, token } = await newcomer();
  const create = (head: string, value: string) =>
    `mutation ${head} { createScenario(input: { scenario: ${value} }) { id } }`;
  const answers = [];
  for (const depth of [33, 500, 1000, 1240]) {
    answers.push(await ask(create('', `${'{ a: '.repeat(depth)} 1 ${'}'.repeat(depth)}`)));
    answers.push(await ask(create('', '['.repeat(2 * depth) + ']'.repeat(2 * depth))));
  }
  const body = `{ "query": "${create('($s: JSON!)', '$s')}", "variables": { "s": ${'['.repeat(200_000)}${']'.repeat(200_000)} } }`;
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  answers.push(await (await fetch(`${service.url}/graphql`, { method: 'POST', headers, body })).json());
  expect(answers.map(({ errors }) => errors[0].extensions.code)).toEqual(
    answers.map(() => 'invalid-request'),
  );
});

test('a body or a message over 1 MB is refused', async () => {
  const { ask } = await newcomer();
  const padding = 'x'.repeat(1024 * 1024);
  expect(await ask('{ __typename }', { padding })).toMatchObject({
    status: 413,
    errors: [{ extensions: { code: 'too-large' } }],
  });
  const { send, closed } = await bareSocket(service.url);
  send({ type: 'ping', payload: { padding } });
  expect(await closed).toBe(1009);
});

describe('the rate limit', () => {
  const limited = [{ extensions: { code: 'rate-limited' } }];

  test('is spent by each root field, and is shared with REST', async () => {
    const { ask, token } = await newcomer();
    const query = `{ ${aliased(RATE_LIMIT / 2, 'me { id }')} }`;
    expect([(await ask(query)).status, (await ask(query)).status]).toEqual([200, 200]);
    const refused = await ask('{ me { id } }');
    expect(refused).toMatchObject({ status: 429, errors: limited });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await service.as(token).get('/v1/me')).status).toBe(429);
  });

  test('is spent over a socket', async () => {
    const query = `{ ${aliased(RATE_LIMIT / 2 + 1, 'me { id }')} }`;
    const { all } = (await newcomer()).connect();
    await all(query);
    await expect(all(query)).rejects.toMatchObject(limited);
  });

  test('on sign-ups counts each in a document, whatever the token', async () => {
    const signUps = (from: number) =>
      `mutation { ${times(31, (index) => `a${index}: createPlayer(input: { name: "N${from + index}" }) { id }`)} }`;
    const { ask } = await newcomer();
    expect((await ask(signUps(0))).status).toBe(200);
    expect((await ask(signUps(100))).errors[0].message).toContain('sign-ups');
  });

  test('covers new sockets', async () => {
    minutes++;
    for (let opened = 0; opened < RATE_LIMIT; opened++) await bareSocket(service.url);
    await expect(bareSocket(service.url)).rejects.toThrow('429');
  });

  test('cuts off a flood of any messages', async () => {
    minutes++;
    const { send, closed } = await bareSocket(service.url);
    for (let sent = 0; sent < 4 * RATE_LIMIT; sent++) send({ type: 'pong' });
    expect(await closed).toBe(1013);
  });

  test('allows 50 streams for a token, and frees one on complete and all on close', async () => {
    const player = await newcomer();
    const game = await ownGame(player);
    const payload = {
      query: `subscription { gameEvents(gameId: "${game.id}", after: ${game.seq - 1}) { seq } }`,
    };
    async function fill() {
      minutes++;
      const socket = await bareSocket(service.url);
      await socket.init(player.token);
      const types = [];
      for (let id = 0; id <= 50; id++) {
        socket.send({ type: 'subscribe', id: String(id), payload });
        types.push((await socket.next()).type);
      }
      expect(types).toEqual([...Array(50).fill('next'), 'error']);
      return socket;
    }
    const { send, next, socket, closed } = await fill();
    send({ type: 'complete', id: '7' });
    send({ type: 'subscribe', id: '7', payload });
    expect(await next()).toMatchObject({ type: 'next', id: '7' });
    socket.close();
    await closed;
    await fill();
  });
});
