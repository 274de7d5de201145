import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from 'graphql-ws';
import compiler from 'relay-compiler';
import Relay from 'relay-runtime';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { getDataID, withSummariesInStep } from '../../src/client/relay.ts';
import { organise, soon } from '../support/competition.ts';
import { DATABASES } from '../support/database.ts';
import { DUEL, gameOf, ok, sharedService } from '../support/games.ts';

const shared = sharedService(DATABASES.at(-1));

const DOCUMENTS = [
  'query appListQuery { games(limit: 1) { items { __typename status seats { side status player { name } } ...app_row } } }',
  'fragment app_row on GameSummary { seq result { winner } }',
  `query appGameQuery($id: String!, $at: Int) { game(id: $id, at: $at) {
    __typename seq status result { winner } seats { status player { name } }
    state { ... on CountdownState { soldiers { id at { x } } } }
  } }`,
  'mutation appPlayMutation($input: PlayInput!) { play(input: $input) { game { status result { winner } } } }',
  'subscription appLiveSubscription($id: String!) { liveGame(id: $id) { status } }',
  'query appCompetitionsQuery { competitions(limit: 1) { items { name } } }',
  'query appTableQuery($id: String!) { standings(competitionId: $id) { items { entrant { name } } } }',
  'query appCompetitionQuery($id: String!) { competition(id: $id) { name entrants { items { name } } } }',
];

const project = mkdtempSync(join(tmpdir(), 'umpire-relay-'));
afterAll(() => rmSync(project, { recursive: true }));

// The project is compiled with the very configuration that the manual gives.
beforeAll(() => {
  const [, json] = /```json\n(.*?nodeInterfaceIdField.*?)```/s.exec(readFileSync('docs/graphql.md', 'utf8'));
  const config = JSON.parse(json);
  mkdirSync(join(project, config.src));
  mkdirSync(join(project, config.schema, '..'), { recursive: true });
  copyFileSync('openapi/schema.graphql', join(project, config.schema));
  writeFileSync(join(project, 'relay.config.json'), JSON.stringify({ ...config, eagerEsModules: false }));
  writeFileSync(
    join(project, config.src, 'app.js'),
    DOCUMENTS.map((text) => `graphql\`${text}\`;`).join('\n'),
  );
  execFileSync(compiler, { cwd: project, stdio: 'pipe' });
});

const compiled = (name: string) =>
  createRequire(import.meta.url)(join(project, `src/__generated__/${name}.graphql.js`));

// Relay warns this way of a record that is given two types, or two values.
let warn;
beforeEach(() => void (warn = vi.spyOn(console, 'error')));
afterEach(() => {
  const warnings = [...warn.mock.calls];
  warn.mockRestore();
  expect(warnings).toEqual([]);
});

function relay(prepare = withSummariesInStep) {
  const socket = createClient({
    url: `${shared.service.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${shared.ann.token}` },
  });
  onTestFinished(() => socket.dispose());
  const send = ({ text }, variables) =>
    Relay.Observable.create((sink) => socket.subscribe({ query: text, variables }, sink));
  const environment = new Relay.Environment({
    network: Relay.Network.create(send, send),
    store: prepare(new Relay.Store(new Relay.RecordSource())),
    getDataID,
  });

  /** Fetches a query, and gives what a component that stays mounted would show. */
  async function mount(name: string, variables = {}) {
    const operation = Relay.createOperationDescriptor(compiled(name), variables);
    environment.retain(operation);
    await environment.execute({ operation }).toPromise();
    return watch(operation.fragment);
  }
  function watch(selector) {
    let snapshot = environment.lookup(selector);
    environment.subscribe(snapshot, (next) => (snapshot = next));
    return () => {
      expect(snapshot.isMissingData).toBe(false);
      return snapshot.data;
    };
  }
  return { environment, mount, watch };
}

const CONCEDE = { type: 'concede' };

test("a list's row learns from its whole game, as it does not in a plain store", async () => {
  const game = await gameOf(shared.ann);
  const [ours, plain] = [relay(), relay((store) => store)];
  const [list, plainList] = [await ours.mount('appListQuery'), await plain.mount('appListQuery')];
  const row = ours.watch(Relay.getSelector(compiled('app_row'), list().games.items[0]));
  const { seq } = await ok(game.send('red', CONCEDE));
  for (const { mount } of [ours, plain]) await mount('appGameQuery', { id: game.id });

  expect(list().games.items).toMatchObject([{ __typename: 'GameSummary', status: 'FINISHED' }]);
  expect(row()).toEqual({ seq, result: { winner: 'blue' } });
  expect(plainList().games.items).toMatchObject([{ status: 'ACTIVE' }]);
});

test('a whole game learns from its row, and each keeps the fields that only it selected', async () => {
  const game = await gameOf(shared.ann, { seats: [{ side: 'red', player: 'me' }] });
  const { mount } = relay();
  const whole = await mount('appGameQuery', { id: game.id });
  await ok(shared.bob.post(`${game.path}/seats/blue`));
  const list = await mount('appListQuery');
  const seats = [{ player: { name: 'ann' } }, { status: 'TAKEN', player: { name: 'bob' } }];
  expect(whole().game).toMatchObject({ __typename: 'Game', status: 'ACTIVE', seats });
  expect(whole().game.state.soldiers).toHaveLength(4);

  await mount('appGameQuery', { id: game.id });
  expect(list().games.items[0].seats.map(({ side }) => side)).toEqual(['red', 'blue']);
});

test("a command's reply, and liveGame, bring the list up to date", async () => {
  const { environment, mount } = relay();
  const played = await gameOf(shared.ann);
  const list = await mount('appListQuery');
  const status = async () => list().games.items[0].status;
  const input = { gameId: played.id, side: 'red', command: { countdown: { concede: {} } } };
  await new Promise((onCompleted, onError) =>
    Relay.commitMutation(environment, {
      mutation: compiled('appPlayMutation'),
      variables: { input },
      onCompleted,
      onError,
    }),
  );
  expect(await status()).toBe('FINISHED');

  const watched = await gameOf(shared.ann);
  await mount('appListQuery');
  expect(await status()).toBe('ACTIVE');
  Relay.requestSubscription(environment, {
    subscription: compiled('appLiveSubscription'),
    variables: { id: watched.id },
  });
  await ok(watched.send('red', CONCEDE));
  await soon(status).toBe('FINISHED');
});

test('an optimistic update shows in the list, and is taken back from it', async () => {
  const { id } = await gameOf(shared.ann);
  const { environment, mount } = relay();
  const list = await mount('appListQuery');
  await mount('appGameQuery', { id });
  const update = environment.applyUpdate({
    storeUpdater: (store) => store.get(`Game:${id}`).setValue('FINISHED', 'status'),
  });
  expect(list().games.items[0].status).toBe('FINISHED');
  update.dispose();
  expect(list().games.items[0].status).toBe('ACTIVE');
});

test("a past position does not rewind the live game or its row, and one game's soldiers stay off another's table", async () => {
  const shifted = DUEL.sides.map((side) => ({
    ...side,
    soldiers: side.soldiers.map(({ id, at }) => ({ id, at: { ...at, x: at.x + 5 } })),
  }));
  const games = [
    await gameOf(shared.ann),
    await gameOf(shared.ann, { scenario: { ...DUEL, sides: shifted } }),
  ];
  for (const game of games) for (const side of ['red', 'blue']) await ok(game.send(side, { type: 'deploy' }));
  const { mount } = relay();
  const list = await mount('appListQuery');
  const tables = [];
  for (const { id } of games) tables.push(await mount('appGameQuery', { id }));
  const past = await mount('appGameQuery', { id: games[1].id, at: 1 });

  expect([past().game.status, tables[1]().game.status, list().games.items[0].status]).toEqual([
    'OPEN',
    'ACTIVE',
    'ACTIVE',
  ]);
  const [first, second] = tables.map((table) => table().game.state.soldiers[0]);
  expect([second.id, second.at.x]).toEqual([first.id, first.at.x + 5]);
});

test("a competition's row and its standings learn of new names", async () => {
  const desk = await organise(shared.ann, { format: 'league' }, ['Cara']);
  const { mount } = relay();
  const [list, table] = [await mount('appCompetitionsQuery'), await mount('appTableQuery', { id: desk.id })];
  await ok(shared.ann.patch(desk.path, { name: 'Spring League' }));
  await ok(shared.ann.patch(`${desk.path}/entrants/${desk.idOf('Cara')}`, { name: 'Clara' }));
  await mount('appCompetitionQuery', { id: desk.id });
  expect(list().competitions.items).toEqual([{ name: 'Spring League' }]);
  expect(table().standings.items).toEqual([{ entrant: { name: 'Clara' } }]);
});
