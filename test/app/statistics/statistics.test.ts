import { describe, expect, test, vi } from 'vitest';
import { rebuild } from '../../../src/app/installation/rebuild.ts';
import { RecordVerifier } from '../../../src/app/competitions/verify.ts';
import { DATABASES } from '../../support/database.ts';
import {
  BOTH_SEATS,
  deployedDuel,
  DUEL,
  gameOf,
  ok,
  playToEnd,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';
import { graphqlAt } from '../../support/graphql.ts';
import { operatorOf } from '../../support/operator.ts';

const CONCEDE = { type: 'concede' };
const tally = (won, drawn, lost) => ({ played: won + drawn + lost, won, drawn, lost });

describe.each(DATABASES)("a player's statistics, on the %s database", (kind) => {
  const shared = sharedService(kind);
  let players = 0;
  const newPlayer = () => shared.service.signUp(`Player ${'abcdefghijklmnop'[players++].repeat(3)}`);
  const statisticsOf = ({ id }, viewer = shared.service) => ok(viewer.get(`/v1/players/${id}/statistics`));

  /** Whoever is first to act takes a shot, and then blue concedes. */
  async function redWins(red, blue, request = {}) {
    const game = await deployedDuel(red, blue, request);
    const { side, player } = game.first;
    const [soldier, target] = side === 'red' ? ['r1', 'b1'] : ['b1', 'r1'];
    await ok(game.send(side, { type: 'shoot', soldier, target }, {}, player));
    await ok(game.send('blue', CONCEDE, {}, blue));
    return game;
  }

  test('start empty, and an unknown player has none', async () => {
    expect(await statisticsOf(await newPlayer())).toEqual({
      total: tally(0, 0, 0),
      byScenario: [],
      bySide: [],
      byOpponent: [],
      luck: {
        games: 0,
        pending: 0,
        trials: 0,
        expected: 0,
        actual: 0,
        opponents: { trials: 0, expected: 0, actual: 0 },
        probability: 1,
      },
    });
    expect(await problem(shared.service.get('/v1/players/nobody/statistics'))).toBe('404 not-found');
  });

  test('give unrated results by scenario, side and opponent, and the sum of the luck reports', async () => {
    const [cal, dee] = [await newPlayer(), await newPlayer()];
    const [won, lost] = [await redWins(cal, dee), await redWins(dee, cal)];
    const drawn = await deployedDuel(cal, dee);
    for (const { side, player } of [drawn.first, drawn.second])
      await ok(drawn.send(side, { type: 'pass', until: '2' }, {}, player));
    for (const { side, player } of [drawn.first, drawn.second])
      await ok(drawn.send(side, { type: 'pass' }, {}, player));
    const bot = await gameOf(cal, { seats: [BOTH_SEATS[0], { side: 'blue', bot: 'greedy' }] });
    await ok(bot.send('red', CONCEDE));
    const solo = await gameOf(cal, SOLO);
    await playToEnd(cal, solo.path);
    const soloWon = Number((await ok(cal.get(solo.path))).result.winner === 'squad');

    const { luck, ...results } = await statisticsOf(cal);
    const [red, blue] = [
      { side: 'red', ...tally(1, 1, 1) },
      { side: 'blue', ...tally(0, 0, 1) },
    ];
    const alone = tally(soloWon, 0, 1 - soloWon);
    expect(results).toMatchObject({
      total: tally(1 + soloWon, 1, 3 - soloWon),
      byScenario: [
        { scenarioId: null, scenarioName: 'Duel', ...tally(1, 1, 2), bySide: [red, blue] },
        { scenarioId: 'hamlet-sweep', scenarioVersion: 1, ruleset: 'grasshoppers', ...alone },
      ],
      bySide: [red, blue, { side: 'squad', ...alone }],
      byOpponent: [
        { opponent: 'person', ...tally(1, 1, 1) },
        { opponent: 'greedy', ...tally(0, 0, 1) },
        { opponent: 'solo', ...alone },
      ],
    });

    const own = [];
    for (const [{ path }, side] of [
      [won, 'red'],
      [lost, 'blue'],
      [solo, 'squad'],
    ])
      own.push((await ok(cal.get(`${path}/luck`))).sides.find((each) => each.side === side));
    const total = (field) => own.reduce((sum, side) => sum + side[field], 0);
    expect(luck).toMatchObject({ games: 5, pending: 0, trials: total('trials'), actual: total('actual') });
    expect(luck.expected).toBeCloseTo(total('expected'), 9);

    const verifier = new RecordVerifier({});
    for (const { path } of [won, lost, drawn, bot, solo])
      verifier.verify(JSON.stringify(await ok(cal.get(`${path}/record`))));
    expect(verifier.luck.findings().players.find(({ playerId }) => playerId === cal.id)).toMatchObject({
      actual: luck.actual,
      opponents: { ...luck.opponents, expected: expect.closeTo(luck.opponents.expected, 9) },
      probability: expect.closeTo(luck.probability, 9),
    });
  });

  test('count a private game only for those who may see it, even once its luck is stored', async () => {
    const [cal, dee] = [await newPlayer(), await newPlayer()];
    await redWins(cal, dee, { visibility: 'private' });
    for (const [viewer, games] of [
      [cal, 1],
      [dee, 1],
      [shared.eve, 0],
      [shared.service, 0],
    ])
      expect(await statisticsOf(cal, viewer)).toMatchObject({
        total: { won: games },
        luck: { games, pending: 0 },
      });
  });

  test("count a hidden scenario's games only for their own players", async () => {
    const [cal, dee] = [await newPlayer(), await newPlayer()];
    const { id } = await ok(cal.post('/v1/scenarios', { ...DUEL, name: 'Rude', turns: 3 }));
    await redWins(cal, dee, { scenario: id });
    expect((await statisticsOf(cal)).byScenario).toMatchObject([{ scenarioId: id }]);
    await ok((await operatorOf(shared.service)).post(`/v1/admin/scenarios/${id}/hide`));
    expect(await statisticsOf(cal)).toMatchObject({ byScenario: [], luck: { games: 0 } });
    expect((await statisticsOf(cal, dee)).total.won).toBe(1);
  });

  test('leave out running games, cancelled ones, forks and tries', async () => {
    const [cal, dee] = [await newPlayer(), await newPlayer()];
    const parent = await redWins(cal, dee);
    const before = await statisticsOf(cal, cal);

    await deployedDuel(cal, dee);
    await ok(cal.post(`${(await gameOf(cal, { seats: [BOTH_SEATS[0]] })).path}/cancel`));
    const seats = [BOTH_SEATS[0], { side: 'blue', player: dee.id }];
    const fork = await ok(cal.post(`${parent.path}/forks`, { at: parent.seq + 1, seats }));
    await ok(dee.post(`/v1/games/${fork.id}/seats/blue`));
    await ok(dee.post(`/v1/games/${fork.id}/commands`, { side: 'blue', command: CONCEDE }));
    const retry = await ok(cal.post(`${parent.path}/forks`, { at: parent.seq + 1, try: true }));
    await ok(cal.post(`/v1/games/${retry.id}/commands`, { side: parent.first.side, command: CONCEDE }));
    const rematch = await ok(cal.post(`/v1/games/${retry.id}/rematch`));
    await ok(cal.post(`/v1/games/${rematch.id}/commands`, { side: parent.second.side, command: CONCEDE }));
    expect(await statisticsOf(cal, cal)).toEqual(before);
  });

  test('take a result and no luck from real cards, and luck and no result from holding both seats', async () => {
    const cal = await newPlayer();
    await ok((await gameOf(cal, { ...SOLO, chance: 'reported' })).send('squad', CONCEDE));
    expect(await statisticsOf(cal)).toMatchObject({ total: tally(0, 0, 1), luck: { games: 0, pending: 0 } });
    await redWins(cal, cal);
    expect(await statisticsOf(cal)).toMatchObject({
      total: tally(0, 0, 1),
      luck: { games: 1, trials: 1, opponents: { trials: 0 } },
    });
  });

  test("read each game's log once, and are the same after an erasure and a rebuild", async () => {
    const [cal, dee] = [await newPlayer(), await newPlayer()];
    await redWins(cal, dee);
    const { app } = shared.service;
    const pages = vi.spyOn(app.games, 'pages');
    const [first] = await Promise.all([statisticsOf(cal), statisticsOf(cal)]);
    expect(await statisticsOf(cal)).toEqual(first);
    expect(pages).toHaveBeenCalledTimes(1);
    pages.mockRestore();

    await ok(dee.delete('/v1/me'));
    await app.database.prisma.gameLuck.updateMany({ data: { actual: 99 } });
    await rebuild(app.database, () => undefined);
    expect(await statisticsOf(cal)).toEqual(first);
    expect((await statisticsOf(dee)).total).toEqual(tally(0, 0, 1));
  });

  test('are a relation of a player in GraphQL, for many players at once', async () => {
    const [cal, dee] = [await newPlayer(), await newPlayer()];
    const { id } = await redWins(cal, dee);
    const fields = 'statistics { byOpponent { opponent won } luck { games } }';
    const { seats } = await graphqlAt(shared.service.url).get(
      `{ game(id: "${id}") { seats { player { ${fields} } } } }`,
    );
    expect(seats.map(({ player }) => player.statistics)).toEqual(
      [1, 0].map((won) => ({ byOpponent: [{ opponent: 'PERSON', won }], luck: { games: 1 } })),
    );
  });
});
