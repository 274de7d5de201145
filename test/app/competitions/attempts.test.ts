import { describe, expect, test } from 'vitest';
import { concede, organise, soon, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

describe.each(DATABASES.slice(-1))('on the %s database', (kind) => {
  const here = venue(kind);

  async function ladder() {
    const [organiser, player] = await here.players(2);
    const event = await organise(organiser, { format: 'ladder', scenario: 'hamlet-sweep', attempts: 2 }, [
      'Guest',
      player,
    ]);
    return { organiser, player, event, start: () => player.post(`${event.path}/attempts`) };
  }

  test('an abandoned attempt counts, and one played out scores as its game did', async () => {
    const { player, event, start } = await ladder();
    await concede(player, (await ok(start())).game);
    const { game } = await ok(start());
    expect(await problem(start())).toBe('409 no-attempts-left');

    const play = (type: string) =>
      ok(player.post(`/v1/games/${game}/commands`, { side: 'squad', command: { type } }));
    for (let { status } = await play('deploy'); status === 'active';) ({ status } = await play('end-turn'));
    const { points } = (await ok(player.get(`/v1/games/${game}`))).result.scores.find(
      ({ side }) => side === 'squad',
    );
    await soon(async () => (await event.get('/attempts')).items).toMatchObject([
      { status: 'abandoned', score: null },
      { status: 'scored', score: points },
    ]);
    expect(await event.standings()).toMatchObject([
      { entrant: { name: player.name }, points, played: 2 },
      { rank: 2 },
    ]);
  });

  test('nobody can fork a running attempt, not even its player', async () => {
    const { organiser, player, start } = await ladder();
    const { game } = await ok(start());
    for (const who of [player, organiser])
      expect(await problem(who.post(`/v1/games/${game}/forks`, { at: 3 }))).toBe('403 forbidden');
  });

  test('the best score ranks, and a ruling cancels the game', async () => {
    const { organiser, player, event, start } = await ladder();
    for (const score of [9, 4]) await event.post('/attempts', { entrant: event.idOf('Guest'), score });
    const attempt = await ok(start());
    expect(await problem(player.post(`${event.path}/attempts`, { score: 99 }))).toBe('403 forbidden');
    await ok(organiser.put(`${event.path}/attempts/${attempt.id}/score`, { score: 7 }));
    expect(await event.points()).toEqual({ Guest: 9, [player.name]: 7 });
    expect((await ok(player.get(`/v1/games/${attempt.game}`))).status).toBe('cancelled');
  });
});
