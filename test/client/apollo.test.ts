import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { possibleTypes, typePolicies } from '../../src/client/apollo.ts';
import { organise } from '../support/competition.ts';
import { DATABASES } from '../support/database.ts';
import { DUEL, gameOf, ok, sharedService, SOLO } from '../support/games.ts';
import { everything } from '../support/graphql.ts';

const shared = sharedService(DATABASES.at(-1));

// Apollo warns when a write may lose cached data.
let warn;
beforeEach(() => void (warn = vi.spyOn(console, 'warn')));
afterEach(() => {
  const warnings = [...warn.mock.calls];
  warn.mockRestore();
  expect(warnings).toEqual([]);
});

function apollo(options: object = { typePolicies, possibleTypes }) {
  const uri = `${shared.service.url}/graphql`;
  const headers = { authorization: `Bearer ${shared.ann.token}` };
  const socket = createClient({
    url: uri.replace('http', 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: headers,
  });
  const client = new ApolloClient({
    cache: new InMemoryCache(options),
    link: ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      new GraphQLWsLink(socket),
      new HttpLink({ uri, headers }),
    ),
  });
  onTestFinished(async () => {
    client.stop();
    await socket.dispose();
  });
  const load = async (text: string, variables?: object) =>
    (await client.query({ query: gql(text), variables, fetchPolicy: 'network-only' })).data;
  const cached = (text: string, variables?: object) => client.readQuery({ query: gql(text), variables });
  const served = async (text: string, variables?: object) =>
    (await client.query({ query: gql(text), variables, fetchPolicy: 'no-cache' })).data;
  /** Loads each query in turn. The cache must then hold, for every one, what the service answers. */
  async function expectAllKept(...queries: (string | [string, object])[]) {
    const asked = queries.map((query) => [query].flat());
    for (const query of asked) await load(...query);
    // A part, such as a `GameSummary`, is read back under the name of its whole.
    const untyped = (data) =>
      JSON.parse(
        JSON.stringify(data, (key, value) => (['__typename', 'cacheId'].includes(key) ? undefined : value)),
      );
    for (const query of asked)
      expect(untyped(cached(...query)), query[0]).toEqual(untyped(await served(...query)));
  }
  return {
    client,
    load,
    cached,
    served,
    expectAllKept,
    mutate: (text: string) => client.mutate({ mutation: gql(text) }),
  };
}

async function deployed(request = {}) {
  const game = await gameOf(shared.ann, request);
  for (const { side } of game.seats) await ok(game.send(side, { type: 'deploy' }));
  return game;
}

const soldiers = (fields: string) => `state { ... on CountdownState { soldiers { ${fields} } } }`;

/** The duel, with the same ids for soldiers who stand elsewhere. */
const SHIFTED = {
  ...DUEL,
  sides: DUEL.sides.map((side) => ({
    ...side,
    soldiers: side.soldiers.map(({ id, at }) => ({ id, at: { ...at, x: at.x + 5 } })),
  })),
};

test("one game's soldiers, units and scenario stay off another's board, as they do not without the policies", async () => {
  const games = [
    await deployed(),
    await deployed({ scenario: SHIFTED }),
    await deployed(SOLO),
    await gameOf(shared.ann, SOLO),
  ];
  await apollo().expectAllKept(...games.map(({ id }) => `{ game(id: "${id}") ${everything('Game')} }`));

  const boards = games.slice(0, 2).map(({ id }) => `{ game(id: "${id}") { id ${soldiers('id at { x }')} } }`);
  await expect(apollo({ possibleTypes }).expectAllKept(...boards)).rejects.toThrow('to deeply equal');
});

test('queries that select different parts of one game keep each other whole', async () => {
  const { id } = await deployed();
  const selections = [
    `${soldiers('id at { x }')} seats { side status }`,
    `${soldiers('id pins at { y }')} seats { side player { id name } }`,
    'state { ... on CountdownState { turn } } scenario { ... on CountdownScenario { name } }',
    'options { seq } scenario { ... on CountdownScenario { turns } }',
    'options { side } creator { id rating }',
  ];
  await apollo().expectAllKept(...selections.map((selection) => `{ game(id: "${id}") { id ${selection} } }`));
});

test.each(['id', 'id cacheId', 'cacheId'])(
  'a past position, selected with %s, does not rewind the live game',
  async (key) => {
    const { id, seq } = await deployed();
    const name = key.replace(' ', '_');
    const query = `query ($at: Int) { game(id: "${id}", at: $at) { ...${name} } }
    fragment ${name} on Game { ${key} seq ${soldiers('id at { x }')} }`;
    const literal = `{ live: game(id: "${id}") { ${key} seq } past: game(id: "${id}", at: ${seq}) { ${key} seq } }`;
    await apollo().expectAllKept(
      [query, {}],
      [query, { at: seq }],
      literal,
      [query, { at: null }],
      [query, { at: seq + 1 }],
    );
  },
);

test('a row of a list and the whole game are one object', async () => {
  const game = await gameOf(shared.ann);
  const { load, cached } = apollo();
  const list = '{ games(limit: 1) { items { ...Row } } } fragment Row on GameSummary { id status }';
  const whole = `{ game(id: "${game.id}") { id status state { __typename } } }`;
  await load(list);
  await ok(game.send('red', { type: 'concede' }));
  await load(whole);
  expect(cached(list).games.items).toMatchObject([{ id: game.id, status: 'FINISHED' }]);
  await load(list);
  expect(cached(whole).game.status).toBe('FINISHED');
});

test("a command's reply, and liveGame, bring the cached game up to date", async () => {
  const game = await gameOf(shared.ann);
  const { client, load, cached, mutate } = apollo();
  const fields = `{ id seq status ${soldiers('id at { x }')} }`;
  const query = `{ game(id: "${game.id}") ${fields} }`;
  await load(query);
  const { data } = await mutate(
    `mutation { play(input: { gameId: "${game.id}", side: "red", command: { countdown: { deploy: {} } } }) { seq game ${fields} } }`,
  );
  expect(data.play.seq).toBeGreaterThan(game.seq);
  expect(cached(query).game.seq).toBe(data.play.seq);

  client.subscribe({ query: gql(`subscription { liveGame(id: "${game.id}") ${fields} }`) }).subscribe();
  const { seq } = await ok(game.send('red', { type: 'concede' }));
  await expect.poll(() => cached(query).game, { timeout: 30_000 }).toMatchObject({ seq, status: 'FINISHED' });
});

async function swissWithCut() {
  const swiss = await organise(shared.ann, { format: 'swiss', rounds: 1, games: 'none' }, [
    'A',
    'B',
    'C',
    'D',
  ]);
  for (const [index, match] of (await swiss.play(1)).entries())
    await swiss.rule(match, 'away', { home: 0, away: index + 1 });
  const cut = await swiss.post('/cut', { name: 'Final', size: 4, through: [] });
  await ok(shared.ann.post(`/v1/competitions/${cut.id}/rounds`, { number: 1 }));
  return [swiss, cut];
}

test.each(['id', 'id competitionId', 'cacheId'])(
  'a cut keeps its own entrants, selected with %s',
  async (key) => {
    const queries = (await swissWithCut()).flatMap(({ id }) => [
      `{ entrants(competitionId: "${id}") { items { ${key} name seed } } }`,
      `{ competition(id: "${id}") { id standings { items { rank entrant { ${key} name entrant { ${key} seed } } } } } }`,
      `{ rounds(competitionId: "${id}") { items { cacheId status matches { id status home { ${key} name } } } } }`,
      `{ round(competitionId: "${id}", number: 1) { cacheId matches { id home { ${key} } } } }`,
    ]);
    await apollo().expectAllKept(...queries);
  },
);

test('a change to an entrant shows in their own standings alone', async () => {
  const [swiss, cut] = await swissWithCut();
  const { load, cached, mutate } = apollo();
  const table =
    'query ($id: String!) { standings(competitionId: $id) { items { entrant { cacheId name } } } }';
  for (const { id } of [swiss, cut]) await load(table, { id });
  await mutate(
    `mutation { updateEntrant(input: { competitionId: "${swiss.id}", entrant: "${swiss.idOf('A')}", name: "Z" }) { cacheId name } }`,
  );
  const names = ({ id }) => cached(table, { id }).standings.items.map(({ entrant }) => entrant.name);
  expect(names(swiss)).toContain('Z');
  expect(names(cut)).toContain('A');
});

test('two ladders keep their own attempts', async () => {
  const queries = [];
  for (const score of [1, 2]) {
    const desk = await organise(shared.ann, { format: 'ladder', scenario: 'hamlet-sweep' }, ['A']);
    await desk.post('/attempts', { entrant: desk.idOf('A'), score });
    queries.push(`{ attempts(competitionId: "${desk.id}") { items { id score } } }`);
  }
  await apollo().expectAllKept(...queries);
});

test('no two types share a cacheId, and nor do two moments of a game, so Relay can key by it', async () => {
  const [{ id }, [swiss, cut]] = [await deployed(), await swissWithCut()];
  const table = (competition) =>
    `competition(id: "${competition.id}") { cacheId entrants { items { cacheId } } standings { items { entrant { cacheId } } } }`;
  const data = await apollo().served(`{
    me { cacheId profile { cacheId } games(limit: 1) { items { cacheId game { cacheId } } } }
    past: game(id: "${id}", at: 1) { cacheId }
    swiss: ${table(swiss)}
    cut: ${table(cut)}
  }`);
  const ids = JSON.stringify(data).match(/"cacheId":"[^"]+"/g);
  expect(ids).toHaveLength(23);
  expect(new Set(ids).size).toBe(23);
});
