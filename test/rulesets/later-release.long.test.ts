import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges } from 'graphql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { verify as verifyToday } from '../../src/rulesets/verify.ts';
import { concede, deskOf, organise, soon } from '../support/competition.ts';
import { DATABASES } from '../support/database.ts';
import { BOTH_SEATS, DUEL, gameOf, ok, playToEnd, pointers } from '../support/games.ts';
import { commandInput, graphqlAt } from '../support/graphql.ts';
import { serviceOn } from '../support/service.ts';
import { laterRelease } from './added/later-release.ts';

// Today's service plays a little and stops. A release with a second version of Countdown and a third game then
// starts on the same database.

const THREE_CARDS = { ruleset: 'high-card', name: 'Three cards', draws: 3 };
const TOO_LONG_FOR_2 = { ...DUEL, turns: 11 };
const AGAINST_BOT = [
  { side: 'red', player: 'me' },
  { side: 'blue', bot: 'random' },
];
const DEPLOY = { type: 'deploy' };

let release, today, later, verify, graphql, old, ann, bob;

beforeAll(async () => {
  today = await serviceOn(DATABASES.at(-1));
  [ann, bob] = [await today.signUp('Ann'), await today.signUp('Bob')];
  const league = await organise(ann, { format: 'round-robin', legs: 2, scenario: TOO_LONG_FOR_2 }, [
    ann,
    bob,
  ]);
  old = {
    finished: await gameOf(ann),
    running: await gameOf(ann),
    planned: await gameOf(ann),
    againstBot: await gameOf(ann, { seats: AGAINST_BOT }),
    stored: await ok(ann.post('/v1/scenarios', DUEL)),
    storedTooLong: await ok(ann.post('/v1/scenarios', TOO_LONG_FOR_2)),
    league: league.id,
    firstRound: await league.play(1),
  };
  await playToEnd(ann, old.finished.path);
  for (const side of ['red', 'blue'])
    for (const game of [old.running, old.planned]) await ok(game.send(side, DEPLOY));
  await today.stop();

  release = laterRelease(
    { countdown2: 'countdown-2.ts', highCard: 'high-card.ts' },
    { 'three-cards': THREE_CARDS },
  );
  later = await (await release.load('test/support/service.ts')).instanceOn(today.database.settings);
  ({ verify } = await release.load('src/rulesets/verify.ts'));
  graphql = await release.load('test/support/graphql.ts');
  [ann, bob] = [ann, bob].map((player) => ({ ...player, ...later.as(player.token) }));
});

afterAll(async () => {
  await later?.close();
  await today?.close();
  release?.remove();
});

const read = (path) => ok(ann.get(path));
const pathOf = ({ id }) => `/v1/games/${id}`;
const annsGraphql = () => graphqlAt(later.url, ann.token);

async function send(game, command) {
  const [side] = (await read(pathOf(game))).toAct;
  return ann.post(`${pathOf(game)}/commands`, { side, command });
}

/** Plays one command over GraphQL, and gives the types of its declaration and of the state after it. */
async function playByGraphql(game, field, command) {
  const [side] = (await read(pathOf(game))).toAct;
  const { events } = await annsGraphql().get(
    'mutation ($input: PlayInput!) { play(input: $input) { events { ... on Declared { command { __typename } } } } }',
    { input: { gameId: game.id, side, command: commandInput(field, command) } },
  );
  const { state } = await annsGraphql().get(`{ game(id: "${game.id}") { state { __typename } } }`);
  return [events[0].command.__typename, state.__typename];
}

/** Makes the quietest move that Ann has, until the game ends. */
async function playOut(game) {
  const path = pathOf(game);
  for (;;) {
    await soon(async () => {
      const { status, toAct, seats } = await read(path);
      return status !== 'active' || seats.some(({ side, bot }) => !bot && toAct.includes(side));
    }).toBe(true);
    if ((await read(path)).status !== 'active') return;
    const { side, options, forms } = await read(`${path}/options`);
    const commands = [...options.map(({ command }) => command), ...forms.map(({ type }) => ({ type }))];
    const command = commands.find(({ type }) => /^(pass|wait|deploy|draw)$/.test(type));
    await ok(ann.post(`${path}/commands`, { side, command: command ?? { type: 'place', distance: 0 } }));
  }
}

/** Checks that an ended game verifies, and that both APIs give and stream the same record. Gives that record. */
async function audited(game, rulesVersion) {
  const record = await read(`${pathOf(game)}/record`);
  expect(verify(record)).toMatchObject({ verdict: 'sound', game: { rulesVersion } });
  expect(await (await ann.stream(`${pathOf(game)}/stream`)).rest()).toEqual(record.events);
  const streamed = await annsGraphql()
    .connect()
    .all(`subscription { gameEvents(gameId: "${game.id}") ${graphql.everything('GameEvent')} }`);
  const spelt = streamed.map(({ data }) => graphql.asRest('GameEvent', data.gameEvents));
  expect(graphql.withoutNulls(spelt)).toEqual(graphql.withoutNulls(record.events));
  const { events } = await annsGraphql().get(
    `{ record(gameId: "${game.id}") { events { seq type at data sealed hash } } }`,
  );
  expect(events).toEqual(record.events.map(({ secret: _secret, ...event }) => event));
  return record;
}

test("the later release breaks nothing in today's GraphQL schema", () => {
  const released = readFileSync(new URL('../compatibility/baseline/schema.graphql', import.meta.url), 'utf8');
  expect(findBreakingChanges(buildSchema(released), graphql.schema)).toEqual([]);
});

describe('a game of version 1, once there is a version 2,', () => {
  test('still streams and verifies when it had finished', async () => {
    await audited(old.finished, 1);
  });

  test("plays on by version 1 over both APIs, and today's verifier accepts it", async () => {
    const following = await ann.stream(`${old.running.path}/stream`);
    expect(await pointers(send(old.running, { type: 'wait' }))).toEqual(['/command/type']);
    expect(await playByGraphql(old.running, 'countdown', { type: 'pass' })).toEqual([
      'CountdownPass',
      'CountdownState',
    ]);
    await playOut(old.running);
    const record = await audited(old.running, 1);
    expect(await following.rest()).toEqual(record.events);
    expect(verifyToday(record).verdict).toBe('sound');
  });

  test('keeps its bot', async () => {
    await playOut(old.againstBot);
    await audited(old.againstBot, 1);
  });

  test('takes only the plans of version 1', async () => {
    const leave = (plan) => ann.put(`${old.planned.path}/plan`, { steps: [], ...plan });
    expect(await pointers(leave({ side: 'red', note: 'Hold.' }))).toEqual(['/note']);
    for (const side of ['red', 'blue']) await ok(leave({ side }));
    await soon(async () => (await read(old.planned.path)).status).toBe('finished');
    await audited(old.planned, 1);
  });

  test('forks by version 1 over both APIs', async () => {
    const fork = { at: 4, seats: BOTH_SEATS };
    const forks = [
      await ok(ann.post(`${old.finished.path}/forks`, fork)),
      await annsGraphql().get('mutation ($input: ForkGameInput!) { forkGame(input: $input) { id } }', {
        input: { gameId: old.finished.id, ...fork },
      }),
    ];
    for (const game of forks) {
      await playOut(game);
      await audited(game, 1);
    }
  });

  test('has a rematch by version 2', async () => {
    expect(await ok(ann.post(`${old.finished.path}/rematch`))).toMatchObject({ rulesVersion: 2 });
  });
});

describe('a new game', () => {
  test('is of version 2, with its commands, events, state and scenario', async () => {
    const game = await gameOf(ann, { scenario: { ...DUEL, weather: 'fog' } });
    for (const side of ['red', 'blue']) await ok(game.send(side, DEPLOY));
    expect(await pointers(send(game, { type: 'pass' }))).toEqual(['/command/type']);
    expect(await playByGraphql(game, 'countdownV2', { type: 'wait' })).toEqual([
      'CountdownV2Wait',
      'CountdownV2State',
    ]);
    expect(await read(game.path)).toMatchObject({ scenario: { weather: 'fog' }, state: { waits: 1 } });
    const listed = await annsGraphql().get(
      `{ options(gameId: "${game.id}") ${graphql.everything('Options')} }`,
    );
    expect(listed.options.map(({ command }) => command.__typename)).toContain('CountdownV2Wait');
    await playOut(game);
    const record = await audited(game, 2);
    expect(record.events.map(({ type }) => type)).toContain('side-waited');
    expect(verifyToday(record).verdict).toBe('unreadable');
  });

  test('has a bot of version 2', async () => {
    const game = await gameOf(ann, { seats: AGAINST_BOT });
    await playOut(game);
    await audited(game, 2);
  });

  test('can use a scenario that was stored before, unless version 2 finds fault with it', async () => {
    expect(await gameOf(ann, { scenario: old.stored.id })).toMatchObject({ rulesVersion: 2 });
    expect(await read(`/v1/scenarios/${old.storedTooLong.id}`)).toEqual(old.storedTooLong);
    expect(await pointers(ann.post('/v1/games', { scenario: old.storedTooLong.id }))).toEqual([
      '/scenario/turns',
    ]);
  });
});

describe('a competition', () => {
  const versionOf = async ([match]) => (await read(`/v1/games/${match.game}`)).rulesVersion;

  test('keeps the version that it began with, and so does its cut', async () => {
    const league = deskOf(ann, old.league);
    await concede(bob, old.firstRound[0].game);
    await soon(league.points).toSatisfy(({ Ann, Bob }) => Ann > Bob);
    expect(await versionOf(await league.play(2))).toBe(1);
    const cut = await league.post('/cut', { size: 2, force: true });
    expect(cut.rulesVersion).toBe(1);
    expect(await versionOf(await deskOf(ann, cut.id).play(1))).toBe(1);
  });

  test('begins with the newest', async () => {
    const league = await organise(ann, { format: 'round-robin', scenario: DUEL }, [ann, bob]);
    expect((await league.get('')).rulesVersion).toBe(2);
    expect(await versionOf(await league.play(1))).toBe(2);
  });

  test('began with version 1 if its first event names none', async () => {
    const { fold } = await release.load('src/competitions/evolve.ts');
    const { playableOf } = await release.load('src/app/competitions/games/sync.ts');
    const [{ event }] = (await deskOf(ann, old.league).get('/history')).items;
    const { rulesVersion: _version, ...data } = event.data;
    expect(playableOf(fold(old.league, [{ ...event, data }])).ruleset.version).toBe(1);
  });
});

test('a third game is listed, played against a bot, retold and verified', async () => {
  expect((await read('/v1/scenarios?ruleset=high-card')).items).toMatchObject([{ id: 'three-cards' }]);
  const seats = [
    { side: 'north', player: 'me' },
    { side: 'south', bot: 'greedy' },
  ];
  const game = await gameOf(ann, { scenario: 'three-cards', seats });
  expect(await playByGraphql(game, 'highCard', DEPLOY)).toEqual(['HighCardDeploy', 'HighCardState']);
  await playOut(game);
  const { events } = await audited(game, 1);
  expect(events.filter(({ type }) => type === 'card-scored')).toHaveLength(6);
  const { north, south } = (await read(game.path)).state;
  expect(await read(`${game.path}/board.svg`)).toContain(`${north} to ${south}`);
  expect((await read(`${game.path}/commentary`)).items).toHaveLength(events.length);
  expect((await read(`${game.path}/luck`)).trials).toEqual([]);
});

test('a release in which one event has two shapes does not start', async ({ onTestFinished }) => {
  const faulty = laterRelease({ clashing: 'clashing.ts' });
  onTestFinished(faulty.remove);
  await expect(faulty.load('src/app/games/views/shapes.ts')).rejects.toThrow(
    'The event "unit-moved" has one shape in version 1 of grasshoppers and another in version 1 of high-card.',
  );
});
