import { auditServer } from 'graphql-http';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import { graphqlAt, ownGame, PLAY } from '../../support/graphql.ts';
import { serviceOn, type TestService } from '../../support/service.ts';

let service: TestService;
let graphql: ReturnType<typeof graphqlAt>;

beforeAll(async () => {
  service = await serviceOn(DATABASES.at(-1));
  graphql = graphqlAt(service.url, (await service.signUp('Ann')).token);
});
afterAll(() => service.close());

const codesOf = ({ errors }) => errors.map(({ extensions }) => extensions.code);

test('it passes every MUST and SHOULD audit of GraphQL over HTTP', async () => {
  const results = (await auditServer({ url: `${service.url}/graphql` })).filter(
    ({ name }) => !name.startsWith('MAY'),
  );
  expect(results.filter(({ name }) => name.startsWith('MUST')).length).toBeGreaterThanOrEqual(13);
  expect(
    results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`),
  ).toEqual([]);
});

test('a shot is declared inline, read back as it stood, and watched', async () => {
  const game = await ownGame(graphql, { chance: 'REPORTED' });
  await game.play('british', { type: 'deploy' });
  const { seq, hash } = await game.play('german', { type: 'deploy' }, { dice: [1] });
  const { options } = (await service.get(`/v1/games/${game.id}/options`)).body;
  const { soldier, target } = options.findLast(({ command }) => command.type === 'shoot').command;
  const shoot = (enemy: string) =>
    graphql.ask(`mutation { play(input: { gameId: "${game.id}", side: "british", expectedSeq: ${seq}, idempotencyKey: "k", cards: ["t♣"],
      command: { countdown: { shoot: { soldier: "${soldier}", target: "${enemy}" } } } }) { seq hash toAct events { seq type } } }`);

  const command = { type: 'shoot', soldier, target: soldier };
  const { detail, code, rule } = (
    await service.post(`/v1/games/${game.id}/preview`, { side: 'british', command })
  ).body;
  expect(rule).toMatch(/^C\d+$/);
  expect(await shoot(soldier)).toMatchObject({
    status: 200,
    data: { play: null },
    errors: [{ message: detail, path: ['play'], extensions: { code, rule } }],
  });
  expect((await shoot(target)).data.play.events[0]).toEqual({ seq: seq + 1, type: 'declared' });

  const before = await graphql.get(
    `query { game(id: "${game.id}", at: ${seq}) { seq hash status toAct state { ... on CountdownState { turn phase } } } }`,
  );
  expect(before).toEqual({ seq, hash, status: 'ACTIVE', toAct: ['british'], state: { turn: 1, phase: 'A' } });

  await game.play('british', { type: 'concede' });
  const seen = await graphql
    .connect()
    .all(
      `subscription { gameEvents(gameId: "${game.id}", after: ${seq}) { seq type hash ... on CardFlipped { card } } }`,
    );
  expect(seen.flatMap(({ data }) => data.gameEvents.card ?? [])).toEqual(['10C']);
});

describe('errors', () => {
  test('a lookup that finds nothing is null, and its neighbours still answer', async () => {
    const { data, errors } = await graphql.ask('{ game(id: "none") { id } me { name } }');
    expect(data).toEqual({ game: null, me: { name: 'Ann' } });
    expect(errors).toMatchObject([{ path: ['game'], extensions: { code: 'not-found' } }]);
  });

  test('bad input names each fault, as in REST', async () => {
    const { errors } = await graphql.ask('{ games(limit: 1001) { next } }');
    expect(errors[0].extensions).toMatchObject({ code: 'invalid-request', errors: [{ pointer: '/limit' }] });
  });

  test.each([
    ['bad syntax', '{ me {'],
    ['an empty document', ''],
    ['a syntax tree', '{"kind":"Document","definitions":[]}'],
    ['other JSON', 'null'],
    ['an unknown field', '{ me { secret } }'],
    ['a fragment that spreads itself', '{ ...A } fragment A on Query { ...A }'],
    ['a missing variable', 'query ($id: String!) { game(id: $id) { id } }'],
    ['two operations and no name', 'query A { me { id } } query B { me { id } }'],
    ['a subscription', 'subscription { notices { __typename } }'],
    [
      'two commands at once',
      'mutation { play(input: { gameId: "g", side: "s", command: { countdown: { pass: {}, concede: {} } } }) { seq } }',
    ],
  ])('%s is an invalid request, with no data', async (_what, query) => {
    const answer = await graphql.ask(query, undefined, {
      headers: { accept: 'application/graphql-response+json' },
    });
    expect([answer.status, answer.data, codesOf(answer)]).toEqual([400, undefined, ['invalid-request']]);
  });

  test('a null that overrides a default is an invalid request', async () => {
    const answer = await graphql.ask('query ($id: String = "x") { game(id: $id) { id } }', { id: null });
    expect(codesOf(answer)).toEqual(['invalid-request']);
  });

  test('nothing in the body is coerced', async () => {
    const answer = await graphql.ask('{ __typename }', undefined, { operationName: 7 });
    expect([answer.status, answer.errors[0].extensions.errors[0].pointer]).toEqual([400, '/operationName']);
  });

  test('a bad token is 401, and none is an error only where one is needed', async () => {
    const bad = await graphqlAt(service.url, 'nonsense').ask('{ __typename }');
    expect([bad.status, codesOf(bad)]).toEqual([401, ['unauthenticated']]);
    const none = await graphqlAt(service.url).ask('{ __typename me { id } }');
    expect([none.data, codesOf(none)]).toEqual([{ __typename: 'Query', me: null }, ['unauthenticated']]);
  });

  test('a bug is logged, and masked', async () => {
    const game = await ownGame(graphql);
    vi.spyOn(service.app.games, 'rewind').mockRejectedValueOnce(new Error('the inner cause'));
    const answer = await graphql.ask(`{ game(id: "${game.id}") { id } }`);
    expect(codesOf(answer)).toEqual(['internal-error']);
    expect(JSON.stringify(answer)).not.toContain('inner cause');
    expect(service.logs.join('')).toContain('the inner cause');
  });
});

test('a GET may ask, and may not change anything', async () => {
  const get = (query: string) => fetch(`${service.url}/graphql?${new URLSearchParams({ query })}`);
  expect(await (await get('{ scenario(id: "orchard-farm") { sides } }')).json()).toEqual({
    data: { scenario: { sides: ['british', 'german'] } },
  });
  const refused = await get('mutation { createPlayer(input: { name: "Bob" }) { id } }');
  expect([refused.status, refused.headers.get('allow')]).toEqual([405, 'POST']);
  expect((await service.signUp('Bob')).name).toBe('Bob');
});

test('one Idempotency-Key header cannot serve two mutations', async () => {
  const answer = await graphql.ask(
    'mutation { a: createToken { id } b: createToken { id } }',
    {},
    { headers: { 'idempotency-key': 'k2' } },
  );
  expect([answer.data, codesOf(answer)]).toEqual([undefined, ['invalid-request']]);
});

describe('a document that is sent often, and so compiled, means the same', () => {
  async function answers(ask: () => Promise<{ data; errors }>) {
    const distinct = new Set<string>();
    for (let time = 0; time < 8; time++) {
      const { data, errors } = await ask();
      distinct.add(JSON.stringify({ data, errors }));
    }
    return [...distinct].map((text) => JSON.parse(text));
  }

  test('with several operations', async () => {
    const both = 'mutation Write { createTicket { __typename } } query Read { __typename }';
    await answers(() => graphql.ask(both, {}, { operationName: 'Write' }));
    expect(await answers(() => graphql.ask(both, {}, { operationName: 'Read' }))).toEqual([
      { data: { __typename: 'Query' } },
    ]);
  });

  test('with bad variables, and with a refusal', async () => {
    const game = await ownGame(graphql);
    const refusals = await answers(() =>
      graphql.ask(PLAY, { input: game.input('german', { type: 'deploy' }) }),
    );
    expect(refusals.map(codesOf)).toEqual([['not-your-turn']]);
    const input = {
      ...game.input('british', { type: 'deploy' }),
      command: { countdown: { deploy: {}, concede: {} } },
    };
    expect((await answers(() => graphql.ask(PLAY, { input }))).map(codesOf)).toEqual([['invalid-request']]);
  });

  test.each([
    [
      'a variable inside a JSON literal',
      'mutation ($n: JSON) { createScenario(input: { scenario: { ruleset: "countdown", name: $n } }) { id } }',
      { n: 'A' },
    ],
    [
      'a variable inside an input',
      'query ($c: CountdownCommandInput!) { preview(gameId: "g", side: "s", command: { countdown: $c }) { __typename } }',
      { c: { pass: {} } },
    ],
    ['a variable that is left out', 'query ($limit: Int) { scenarios(limit: $limit) { items { id } } }', {}],
    ['an alias of __proto__', '{ __proto__: __typename constructor: me { name } }', {}],
    [
      'a variable named constructor',
      'query ($constructor: Int) { scenarios(limit: $constructor) { next } }',
      {},
    ],
    [
      'text that looks like code',
      'mutation { createPlayer(input: { name: "`${1}\\u2028\\"\'\\\\ $& $\' \\u0000" }) { id } }',
      {},
    ],
    [
      'a skipped field',
      'query ($no: Boolean!) { me { id @skip(if: $no) name ... @include(if: $no) { scopes } } }',
      { no: true },
    ],
  ])('with %s', async (_what, query, variables) => {
    expect(await answers(() => graphql.ask(query, variables))).toHaveLength(1);
  });
});
