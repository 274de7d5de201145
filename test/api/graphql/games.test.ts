import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import {
  asRest,
  commandInput,
  everything,
  graphqlAt,
  ownGame,
  PLAY,
  withoutNulls,
} from '../../support/graphql.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';

const EVENT = everything('GameEvent');
const OPTIONS = `query ($id: String!) { options(gameId: $id) ${everything('Options')} }`;

describe.each(DATABASES)('on the %s database', (kind) => {
  let service: TestService;
  let ann: Player;
  let graphql: ReturnType<typeof graphqlAt>;

  beforeAll(async () => {
    service = await serviceOn(kind);
    ann = await service.signUp('Ann');
    graphql = graphqlAt(service.url, ann.token);
  });
  afterAll(() => service.close());

  async function expectSame(field: string, type: string, path: string) {
    const answer = await graphql.get(`{ ${field} ${everything(type)} }`);
    expect(withoutNulls(asRest(type, answer))).toEqual(withoutNulls((await ann.get(path)).body));
  }

  test.each([
    ['orchard-farm', 'countdown', ['british', 'german']],
    ['hamlet-sweep', 'grasshoppers', ['squad']],
  ])(
    '%s is played to its result while a subscriber watches, and REST agrees',
    async (name, ruleset, sides) => {
      const scenario = JSON.parse(readFileSync(`scenarios/${name}.json`, 'utf8'));
      const { id } = await graphql.get(
        'mutation ($input: CreateGameInput!) { createGame(input: $input) { id } }',
        {
          input: { scenario, seats: sides.map((side) => ({ side, player: 'me' })) },
        },
      );
      const watching = graphqlAt(service.url)
        .connect()
        .all(`subscription ($id: String!) { gameEvents(gameId: $id) ${EVENT} }`, { id });

      for (let status = 'ACTIVE', move = 0; status === 'ACTIVE'; move++) {
        const { seq, side, options, forms } = withoutNulls(
          asRest('Options', await graphql.get(OPTIONS, { id })),
        );
        if (move === 5) await expectSame(`options(gameId: "${id}")`, 'Options', `/v1/games/${id}/options`);
        const listed = options.map(({ command }) => command).filter(({ type }) => type !== 'concede');
        const command = listed[(move * 7) % listed.length] ?? { type: forms[0].type };
        const input = { gameId: id, side, expectedSeq: seq, command: commandInput(ruleset, command) };
        ({ status } = await graphql.get(PLAY, { input }));
      }

      const { events } = (await ann.get(`/v1/games/${id}/record`)).body;
      const seen = (await watching).map(({ data }) => data.gameEvents);
      expect(events.at(-1).type).toBe('game-finished');
      expect(seen.map(({ seq, hash, data }) => ({ seq, hash, data }))).toEqual(
        events.map(({ seq, hash, data }) => ({ seq, hash, data })),
      );
      // The last command reveals every secret, and a spectator sees none before it.
      expect(seen.slice(0, 50).filter(({ secret }) => secret !== null)).toEqual([]);

      await expectSame(`record(gameId: "${id}")`, 'GameRecord', `/v1/games/${id}/record`);
      await expectSame(
        `events(gameId: "${id}", after: 3, limit: 1000)`,
        'GameEventPage',
        `/v1/games/${id}/events?after=3&limit=1000`,
      );
      await expectSame(`game(id: "${id}")`, 'Game', `/v1/games/${id}`);
      await expectSame(`game(id: "${id}", at: 41)`, 'Game', `/v1/games/${id}?at=41`);
      await expectSame(`luck(gameId: "${id}")`, 'Luck', `/v1/games/${id}/luck`);
      await expectSame(
        'games(status: FINISHED, limit: 1000)',
        'GamePage',
        '/v1/games?status=finished&limit=1000',
      );
      await expectSame(`scenario(id: "${name}")`, 'StoredScenario', `/v1/scenarios/${name}`);
      expect(await graphql.get(`{ board(gameId: "${id}") }`)).toMatch(/^<svg/);
    },
  );

  test('a key that was used over REST repeats over GraphQL, as a field or as the header', async () => {
    const game = await ownGame(graphql);
    const command = { type: 'deploy', positions: [] };
    const first = await ann.post(
      `/v1/games/${game.id}/commands`,
      { side: 'british', command },
      { 'idempotency-key': 'shared' },
    );
    const { seq, hash } = first.body;

    expect(await game.play('british', command, { idempotencyKey: 'shared', entropy: null })).toMatchObject({
      seq,
      hash,
    });
    const headers = { 'idempotency-key': 'shared' };
    expect(
      (await graphql.ask(PLAY, { input: game.input('british', command) }, { headers })).data.play,
    ).toMatchObject({ seq, hash });
    const other = await graphql.ask(PLAY, { input: game.input('german', command) }, { headers });
    expect(other.errors[0].extensions.code).toBe('idempotency-key-reused');
  });

  test('a subscriber resumes from any seq, while commands are being made, and gets each event once', async () => {
    const game = await ownGame(graphql);
    const { all } = graphql.connect();
    const watch = (after: number) =>
      all(`subscription { gameEvents(gameId: "${game.id}", after: ${after}) { seq } }`);
    const watchers = [{ after: 0, seen: watch(0) }];
    for (const side of ['british', 'german']) {
      const { seq } = await game.play(side, { type: 'deploy' });
      watchers.push(...[seq - 1, seq].map((after) => ({ after, seen: watch(after) })));
    }
    const { seq: last } = await game.play('german', { type: 'concede' });
    watchers.push({ after: last, seen: watch(last) });

    for (const { after, seen } of watchers) {
      const expected = Array.from({ length: last - after }, (_, index) => after + 1 + index);
      expect((await seen).map(({ data }) => data.gameEvents.seq)).toEqual(expected);
    }
    await expect(watch(last + 1)).rejects.toMatchObject([{ extensions: { code: 'stale-seq', seq: last } }]);
  });
});
