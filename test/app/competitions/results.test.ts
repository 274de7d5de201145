import { describe, expect, test } from 'vitest';
import { concede, organise, soon, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

describe.each(DATABASES.slice(-1))('on the %s database', (kind) => {
  const here = venue(kind);

  async function oneMatch(settings = {}) {
    const [organiser, home, away] = await here.players(3);
    const event = await organise(organiser, { format: 'round-robin', ...settings }, [home, away]);
    const [match] = await event.play(1);
    return { organiser, home, away, event, match, path: `${event.path}/matches/${match.id}` };
  }

  test("a player's report counts only once their opponent confirms it", async () => {
    const { home, away, event, path } = await oneMatch();
    const reported = await ok(home.put(`${path}/result`, { outcome: 'home', scores: { home: 4, away: 1 } }));
    expect(reported).toMatchObject({ status: 'reported', result: null, report: { by: { name: home.name } } });
    expect(await problem(home.post(`${path}/confirm`))).toBe('409 wrong-status');
    expect((await event.points())[home.name]).toBe(0);
    expect((await ok(away.post(`${path}/confirm`))).result).toEqual({
      outcome: 'home',
      scores: { home: 4, away: 1 },
      source: 'players',
    });
    expect((await event.points())[home.name]).toBe(3);
    expect(await problem(away.put(`${path}/result`, { outcome: 'away' }))).toBe('409 wrong-status');
  });

  test('a report that was changed meanwhile is not confirmed unseen', async () => {
    const { home, away, path } = await oneMatch();
    const { version } = await ok(home.put(`${path}/result`, { outcome: 'draw' }));
    await ok(home.put(`${path}/result`, { outcome: 'home' }));
    expect(await problem(away.post(`${path}/confirm`, { expectedVersion: version }))).toBe(
      '409 stale-version',
    );
  });

  test('two reports that differ are a dispute, which only a ruling ends', async () => {
    const { home, away, event, match, path } = await oneMatch();
    await ok(home.put(`${path}/result`, { outcome: 'home' }));
    expect((await ok(away.put(`${path}/result`, { outcome: 'away' }))).status).toBe('disputed');
    expect(await problem(away.post(`${path}/confirm`))).toBe('409 wrong-status');
    expect((await event.get('/matches?status=disputed')).items).toHaveLength(1);
    expect(await event.rule(match, 'draw')).toMatchObject({
      status: 'finished',
      report: null,
      result: { source: 'ruling' },
    });
    expect((await home.put(`${path}/result`, { outcome: 'home' })).body.detail).toContain(
      'a ruling is final',
    );
  });

  test('of two organisers who correct the same version, one is refused', async () => {
    const { organiser, match, path } = await oneMatch();
    const put = (outcome: string) =>
      organiser.put(`${path}/result`, { outcome, expectedVersion: match.version });
    expect((await Promise.all([put('home'), put('away')])).map(({ status }) => status).sort()).toEqual([
      200, 409,
    ]);
  });

  test("a finished game's result reaches its match, and a ruling can still correct it", async () => {
    const { home, event, match, path, organiser } = await oneMatch({ scenario: 'orchard-farm' });
    await concede(home, match.game);
    await soon(async () => (await ok(home.get(path))).result).toMatchObject({
      outcome: 'away',
      source: 'game',
    });
    await event.rule(match, 'home');
    expect((await ok(home.get(`/v1/games/${match.game}`))).status).toBe('finished');
    expect((await ok(organiser.delete(`${path}/result`))).status).toBe('scheduled');
  });

  test("a player's own league match invites their opponent, and removing it cancels the game", async () => {
    const [organiser, home, away] = await here.players(3);
    const event = await organise(organiser, { format: 'league', scenario: 'orchard-farm' }, [home, away]);
    const match = await ok(
      home.post(`${event.path}/matches`, { home: event.idOf(home), away: event.idOf(away) }),
    );
    const game = () => ok(home.get(`/v1/games/${match.game}`));
    expect((await game()).seats.map(({ status }) => status)).toEqual(['taken', 'reserved']);
    await ok(organiser.delete(`${event.path}/matches/${match.id}`));
    await soon(game).toMatchObject({ status: 'cancelled' });
  });

  test('three who beat each other in a ring share a rank, and a correction moves ranks and tie-breaks', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(
      organiser,
      { format: 'league', tieBreaks: ['head-to-head', 'sonneborn-berger'] },
      ['A', 'B', 'C'],
    );
    const beat = (home: string, away: string) =>
      event.post('/matches', { home: event.idOf(home), away: event.idOf(away), result: { outcome: 'home' } });
    const table = async () =>
      (await event.standings()).map((row) =>
        [row.rank, row.entrant.name, row.tieBreaks['sonneborn-berger']].join(),
      );
    await beat('A', 'B');
    await beat('B', 'C');
    const last = await beat('C', 'A');
    expect(await table()).toEqual(['1,A,3', '1,B,3', '1,C,3']);
    await event.rule(last, 'away');
    expect(await table()).toEqual(['1,A,3', '2,B,0', '3,C,0']);
  });

  test('a repeat with the same key gets the first answer, and changes nothing', async () => {
    const { organiser, home, event } = await oneMatch();
    const penalty = { entrant: event.idOf(home), points: -2, reason: 'Unpainted' };
    const send = () =>
      ok(organiser.post(`${event.path}/adjustments`, penalty, { 'idempotency-key': 'penalty' }));
    const first = await send();
    await event.post('/adjustments', { ...penalty, points: 0.5 });
    expect(await send()).toEqual(first);
    expect((await event.points())[home.name]).toBe(-1.5);
    expect((await event.get('/adjustments')).items).toHaveLength(2);
  });
});
