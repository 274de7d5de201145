import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { verifyCompetition } from '../../src/competitions/record/verify.ts';
import { verify } from '../../src/rulesets/verify.ts';
import { soon } from '../support/competition.ts';
import { ALL_DATABASES, freshDatabase, type FreshDatabase } from '../support/database.ts';
import { ok, playToEnd } from '../support/games.ts';
import { everything, graphqlAt } from '../support/graphql.ts';
import { send } from '../support/requests.ts';
import { instanceOn } from '../support/service.ts';
import { FIXTURES, FOLDERS, importExport, releaseOf, restoreDump } from './fixtures.ts';

const OPENERS = { 'export.jsonl': importExport, 'dump.sql': restoreDump };
const cases = readdirSync(FIXTURES).flatMap((fixture) =>
  Object.keys(OPENERS).flatMap((file) =>
    ALL_DATABASES.map((kind) => [releaseOf(fixture), file, kind, fixture]),
  ),
);

describe.each(cases)("%s's %s, on the %s database", (_, file, kind, fixture) => {
  const read = (name: string) => readFileSync(`${FIXTURES}/${fixture}/${name}`, 'utf8');
  const { owner, tokens, plan } = JSON.parse(read('keys.json'));
  let database: FreshDatabase;
  let service, ann, games, competitions;

  beforeAll(async () => {
    database = await freshDatabase(kind);
    await OPENERS[file](read(file), database);
    service = await instanceOn(database.settings);
    ann = service.as(tokens[owner]);
    games = (await ok(send(ann, 'games'))).items;
    competitions = (await ok(send(ann, 'competitions'))).items;
  });
  afterAll(async () => {
    await service?.close();
    await database.drop();
  });

  const verdictOn = async (gameId: string, head?: string) =>
    verify(await ok(send(ann, 'record', { gameId })), { head }).verdict;
  const running = (wanted) => games.find((game) => game.status === 'active' && wanted(game));

  test('gives the old tokens all that they were given before', async () => {
    for (const line of read('replies.jsonl').trim().split('\n')) {
      const { path, body } = JSON.parse(line);
      const reply = await ok(ann.get(path));
      // A player's deviation grows with every week since the fixture was recorded.
      if ('deviation' in body) expect(reply.deviation).toBeGreaterThanOrEqual(body.deviation);
      const grown = 'deviation' in body && { deviation: reply.deviation };
      expect(reply, path).toMatchObject({ ...body, ...grown });
    }
  });

  test('has games of both kinds, running and finished, whose records verify and can be told and drawn', async () => {
    const kinds = ['countdown', 'grasshoppers'].flatMap((ruleset) => [
      `${ruleset} active`,
      `${ruleset} finished`,
    ]);
    expect(games.map(({ ruleset, status }) => `${ruleset} ${status}`)).toEqual(expect.arrayContaining(kinds));
    for (const { id: gameId, status, hash } of games) {
      expect(await verdictOn(gameId, hash)).toBe(
        ['open', 'active'].includes(status) ? 'unfinished' : 'sound',
      );
      for (const name of ['commentary', 'board']) await ok(send(ann, name, { gameId }));
    }
  });

  test("counts its finished games in a player's statistics", async () => {
    const own = games.filter(
      ({ status, parent, seats }) =>
        status === 'finished' && !parent && seats.some(({ player }) => player?.id === owner),
    );
    const { byOpponent, byScenario, luck } = await ok(send(ann, 'playerStatistics', { playerId: owner }));
    expect(byOpponent.map(({ opponent }) => opponent)).toEqual(expect.arrayContaining(['person', 'solo']));
    expect(byScenario).toContainEqual(
      expect.objectContaining({ scenarioId: 'hamlet-sweep', scenarioName: 'Hamlet Sweep' }),
    );
    expect(luck).toMatchObject({ games: own.filter(({ chance }) => chance === 'seeded').length, pending: 0 });
    expect(luck.trials).toBeGreaterThan(0);
  });

  test('finds its games by their scenario, by whether they are rated, and by time', async () => {
    const found = async (filter) => (await ok(send(ann, 'games', filter))).items;
    const [stored] = (await ok(send(ann, 'scenarios'))).items.filter(({ name }) => name === 'Duel').slice(-1);
    const solo = games.filter(({ scenarioName }) => scenarioName === 'Hamlet Sweep');
    expect(solo[0]).toMatchObject({ scenarioId: 'hamlet-sweep', scenarioBuiltIn: true });
    expect(await found({ scenario: 'hamlet-sweep' })).toEqual(solo);
    const [duel] = await found({ scenario: stored.id, rated: true, status: 'finished' });
    expect(duel).toMatchObject({ rated: true, scenarioAuthor: { id: owner }, scenarioBuiltIn: false });
    expect(await found({ since: duel.updatedAt })).toEqual(
      games.filter((game) => game.updatedAt >= duel.updatedAt),
    );
  });

  test("has each competition's whole history", async () => {
    const query = `query ($id: String!) { history(competitionId: $id, limit: 1000) ${everything('HistoryPage')} }`;
    for (const { id } of competitions) {
      const { seq } = await ok(send(ann, 'competition', { id }));
      expect((await graphqlAt(service.url).get(query, { id })).items).toHaveLength(seq);
    }
  });

  test("shows an old club and reason until the guest's name is erased, and its record verifies with them", async () => {
    const { id: competitionId } = competitions.find(({ format }) => format === 'swiss');
    const [{ entrant, reason }] = (await ok(send(ann, 'adjustments', { competitionId }))).items;
    const { items } = await ok(send(ann, 'entrants', { competitionId }));
    expect([reason, items.find(({ id }) => id === entrant.id).club]).toEqual(['Late to the table', 'York']);
    await ok(send(ann, 'eraseGuestName', { competitionId, entrant: entrant.id }));
    for (const name of ['entrants', 'adjustments', 'standings'])
      expect(JSON.stringify(await ok(send(ann, name, { competitionId })))).not.toMatch(
        /York|Late to the table/,
      );
    const report = verifyCompetition(await ok(send(ann, 'competitionRecord', { competitionId })), {}, []);
    // The first two releases hashed a reason into its event, so their records keep it for good.
    expect(JSON.stringify(report.competition.rulings).includes(reason)).toBe(releaseOf(fixture) in FOLDERS);
  });

  test('plays a solo game on, from its old seed', async () => {
    const { id, hash } = running(
      ({ ruleset, visibility }) => ruleset === 'grasshoppers' && visibility === 'private',
    );
    await playToEnd(ann, `/v1/games/${id}`);
    expect(await verdictOn(id, hash)).toBe('sound');
  });

  test('has a bot that still answers', async () => {
    const { id: gameId } = running(({ seats }) => seats.some(({ bot }) => bot));
    await ok(send(ann, 'play', { gameId, side: 'red', command: { type: 'deploy' } }));
    await soon(async () => (await ok(send(ann, 'game', { id: gameId }))).state.turn).toBe(1);
  });

  test('has a plan that is still played', async () => {
    const { gameId } = plan;
    const [{ command }] = (await ok(send(ann, 'plan', plan))).steps;
    const declared = async () => {
      const {
        toAct: [side],
      } = await ok(send(ann, 'game', { id: gameId }));
      if (side && side !== plan.side)
        await send(ann, 'play', { gameId, side, command: { type: 'pass', until: '2' } });
      return (await ok(send(ann, 'record', { gameId }))).events.map(({ data }) => data.command);
    };
    await soon(declared).toContainEqual(command);
  });

  test("counts a Swiss game's result, and pairs the next round", async () => {
    const { id: competitionId } = competitions.find(({ format }) => format === 'swiss');
    const { id: gameId, seats } = running(({ competition }) => competition === competitionId);
    const [{ side, player }] = seats.filter((seat) => seat.player.id !== owner);
    await ok(send(service.as(tokens[player.id]), 'play', { gameId, side, command: { type: 'concede' } }));
    const winners = async () =>
      (await ok(send(ann, 'standings', { competitionId }))).items.filter(({ won }) => won === 1);
    await soon(winners).toHaveLength(2);
    expect((await ok(send(ann, 'pairRound', { competitionId, number: 2 }))).matches).toHaveLength(2);
  });
});
