import { describe, expect, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, ok, problem } from '../../support/games.ts';

const BRIDGE = { ...DUEL, name: 'The bridge' };

describe.each(DATABASES.slice(-1))('dates and scenarios of rounds, on the %s database', (kind) => {
  const here = venue(kind);

  async function weekend(settings: object = { format: 'round-robin', legs: 2 }) {
    const [organiser, ...players] = await here.players(3);
    const event = await organise(organiser, { scenario: 'orchard-farm', ...settings }, players);
    const schedule = (number: number, body: object, by = organiser) =>
      by.patch(`${event.path}/schedule/${number}`, body);
    const playedOn = async ({ game }) =>
      (await ok(organiser.get(`/v1/games/${game}/record`))).events[0].data.scenario;
    return { players, event, schedule, playedOn };
  }

  test("a round's games are played on its own scenario, and the rest on the competition's", async () => {
    const { event, schedule, playedOn } = await weekend();
    await ok(schedule(2, { scenario: BRIDGE }));
    expect(await playedOn((await event.play(1))[0])).toEqual((await event.get('')).scenario);
    const played = await playedOn((await event.play(2))[0]);
    expect(played.name).toBe('The bridge');
    expect(await event.get('/schedule/2/scenario')).toEqual(played);
    expect(await problem(schedule(2, { scenario: null }))).toBe('409 wrong-status');
    expect(await ok(schedule(2, { date: '2026-03-15', scenario: BRIDGE }))).toMatchObject({
      roundsWithGames: [1, 2],
    });
  });

  test("a league's match takes the scenario of the round that it names", async () => {
    const { players, event, schedule, playedOn } = await weekend({ format: 'league' });
    await ok(schedule(3, { scenario: BRIDGE }));
    const [home, away] = players.map(event.idOf);
    expect((await playedOn(await event.post('/matches', { home, away, round: 3 }))).name).toBe('The bridge');
  });

  test('what is left out stays, null clears, and a draft stays fresh', async () => {
    const { event, schedule } = await weekend();
    await event.post('/rounds', { number: 1 });
    await ok(schedule(2, { date: '2026-03-15' }));
    await ok(schedule(1, { scenario: BRIDGE }));
    expect((await ok(schedule(1, { date: '2026-03-14' }))).schedule).toMatchObject([
      { number: 1, date: '2026-03-14', scenarioName: 'The bridge' },
      { number: 2, date: '2026-03-15', scenarioName: null },
    ]);
    await ok(schedule(2, { date: null }));
    expect((await ok(schedule(1, { scenario: null }))).schedule).toMatchObject([
      { number: 1, date: '2026-03-14', scenarioName: null, scenarioId: null },
    ]);
    expect((await event.get('/rounds/1')).stale).toBe(false);
  });

  test('a solo scenario, a day that is none, a round past the last and a stranger are refused', async () => {
    const { players, schedule } = await weekend({ format: 'swiss', rounds: 2 });
    expect((await schedule(1, { scenario: 'hamlet-sweep' })).body.errors).toMatchObject([
      { pointer: '/scenario' },
    ]);
    expect((await schedule(1, { date: '2026-02-30' })).body.errors).toMatchObject([{ pointer: '/date' }]);
    expect(await problem(schedule(3, { date: '2026-03-14' }))).toBe('422 no-such-round');
    expect(await problem(schedule(1, { date: '2026-03-14' }, players[0]))).toBe('403 forbidden');
  });

  test('a description is kept out of the events, and can be erased', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, { format: 'swiss', description: 'Ring Olga.\nDoors at 9.' });
    expect((await event.get('')).description).toBe('Ring Olga.\nDoors at 9.');
    await ok(organiser.patch(event.path, { description: 'Ring Olga first.' }));
    expect((await ok(organiser.patch(event.path, { name: 'Spring' }))).description).toBe('Ring Olga first.');
    expect(JSON.stringify(await event.get('/history'))).not.toContain('Olga');
    expect((await ok(organiser.patch(event.path, { description: null }))).description).toBeNull();
    expect((await organiser.patch(event.path, { description: 'a\u001bb' })).body.errors).toMatchObject([
      { pointer: '/description' },
    ]);
  });

  test('`rated` changes until there is a result, in the list too', async () => {
    const [organiser, ...players] = await here.players(3);
    const event = await organise(organiser, { format: 'swiss' }, players);
    const [match] = await event.play(1);
    await ok(organiser.patch(event.path, { rated: true }));
    expect((await ok(organiser.get('/v1/competitions?organiser=me'))).items).toMatchObject([{ rated: true }]);
    await event.rule(match, 'draw');
    expect((await ok(organiser.get(`/v1/players/${players[0].id}`))).record).toMatchObject({ drawn: 1 });
    expect(await problem(organiser.patch(event.path, { rated: false }))).toBe('409 wrong-status');
    await ok(organiser.patch(event.path, { rated: true }));
  });

  test('a removed attempt is given back, with its game cancelled and its score gone', async () => {
    const [organiser, player] = await here.players(2);
    const event = await organise(organiser, { format: 'ladder', scenario: 'hamlet-sweep', attempts: 1 }, [
      player,
    ]);
    const remove = ({ id }, by = organiser) => by.delete(`${event.path}/attempts/${id}`);
    const record = (score) => event.post('/attempts', { entrant: event.idOf(player), score });

    const running = await ok(player.post(`${event.path}/attempts`));
    expect(await problem(remove(running, player))).toBe('403 forbidden');
    await ok(remove(running));
    expect((await ok(player.get(`/v1/games/${running.game}`))).status).toBe('cancelled');
    await ok(remove(await record(99)));
    await record(null);
    expect(await event.standings()).toMatchObject([{ bestScore: null, points: 0, played: 1 }]);
  });
});
