import { describe, expect, test } from 'vitest';
import { auditInstallation } from '../../../src/app/installation/audit/index.ts';
import { rebuild } from '../../../src/app/installation/rebuild.ts';
import { afterPeriod, UNRATED } from '../../../src/ratings/ratings.ts';
import { concede, organise, soon, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

/** Each player's rating after `[home, away, home's score]` results, worked out afresh. */
function ratingsAfter(results) {
  const ratings = new Map();
  for (const [home, away, score] of results) {
    const [one, other] = [ratings.get(home) ?? UNRATED, ratings.get(away) ?? UNRATED];
    ratings.set(home, afterPeriod(one, [{ opponent: other, score }]));
    ratings.set(away, afterPeriod(other, [{ opponent: one, score: 1 - score }]));
  }
  return ratings;
}

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = venue(kind);
  const profile = (player) => ok(here.service.get(`/v1/players/${player.id}`));

  async function expectRatings(...results) {
    for (const [player, rating] of ratingsAfter(results))
      await soon(() => profile(player)).toMatchObject(rating);
  }

  async function playGame(winner, loser, rated: boolean) {
    const seats = [{ side: 'british', player: 'me' }];
    const { id } = await ok(winner.post('/v1/games', { scenario: 'orchard-farm', rated, seats }));
    await ok(loser.post(`/v1/games/${id}/seats/german`));
    await concede(loser, id);
    return id;
  }

  async function ratedLeague(organiser, entrants) {
    const event = await organise(organiser, { format: 'league', rated: true }, entrants);
    const record = (home, away, outcome: string) =>
      event.post('/matches', { home: event.idOf(home), away: event.idOf(away), result: { outcome } });
    return { ...event, record };
  }

  test('a rated game changes both ratings, and an unrated one neither', async () => {
    const [ann, bob] = await here.players(2);
    expect(await profile(ann)).toMatchObject({ ...UNRATED, provisional: true, history: [] });
    await playGame(bob, ann, false);
    const game = await playGame(ann, bob, true);
    await expectRatings([ann, bob, 1]);
    expect((await profile(bob)).history).toMatchObject([{ game, score: 0, opponent: { name: ann.name } }]);
    expect(await problem(ann.get('/v1/players/nobody'))).toBe('404 not-found');
  });

  test('a correction rates everything after it again, in other competitions and games too', async () => {
    const [organiser, ann, bob, cy, dot] = await here.players(5);
    const [first, second] = [
      await ratedLeague(organiser, [ann, bob]),
      await ratedLeague(organiser, [bob, cy]),
    ];
    const match = await first.record(ann, bob, 'home');
    await second.record(bob, cy, 'draw');
    await playGame(cy, dot, true);
    await expectRatings([ann, bob, 1], [bob, cy, 0.5], [cy, dot, 1]);

    await first.rule(match, 'away');
    await expectRatings([ann, bob, 0], [bob, cy, 0.5], [cy, dot, 1]);
    expect((await profile(bob)).record).toEqual({ played: 2, won: 1, drawn: 1, lost: 0 });

    await first.rule(match, 'home-forfeits');
    await expectRatings([bob, cy, 0.5], [cy, dot, 1]);
    expect(await profile(ann)).toMatchObject({ ...UNRATED, history: [] });
  });

  test("a guest's matches count once they are tied to a player", async () => {
    const [organiser, ann, bob] = await here.players(3);
    const event = await ratedLeague(organiser, [ann, 'Guest']);
    await event.record(ann, 'Guest', 'away');
    await event.post(`/entrants/${event.idOf('Guest')}/link`, { player: bob.id });
    expect((await profile(ann)).history).toEqual([]);
    await ok(bob.post(`${event.path}/entrants/${event.idOf('Guest')}/accept`));
    await expectRatings([ann, bob, 0]);
  });

  test('the leaderboard pages through settled ratings, and a rebuild makes it all again', async () => {
    const [organiser, ann, bob, cy] = await here.players(4);
    const event = await ratedLeague(organiser, [ann, bob, cy]);
    const rows = Array.from(
      { length: 40 },
      (_, index) => `${ann.name},${bob.name},${index % 3 === 0 ? '0-1' : '1-0'}`,
    );
    await ok(event.send(['home,away,result', `${cy.name},${bob.name},1-0`, ...rows].join('\n')));
    await playGame(ann, cy, true);
    await soon(() => profile(cy)).toMatchObject({ record: { played: 2 }, provisional: true });

    const top = await ok(ann.get('/v1/leaderboard?limit=1'));
    expect(top.items).toMatchObject([{ rank: 1, player: { id: ann.id } }]);
    expect(await ok(ann.get(`/v1/leaderboard?after=${top.next}`))).toMatchObject({
      items: [{ rank: 2, player: { id: bob.id } }],
      next: null,
    });
    const { next } = await ok(ann.get(`/v1/players/${bob.id}/ratings?limit=40`));
    expect((await ok(ann.get(`/v1/players/${bob.id}/ratings?after=${next}`))).items).toMatchObject([
      { opponent: { id: cy.id } },
    ]);

    const paths = [
      '/v1/leaderboard',
      `/v1/competitions?player=${cy.id}`,
      `/v1/players/${ann.id}`,
      `${event.path}/standings`,
    ];
    const readAll = () => Promise.all(paths.map((path) => ok(ann.get(path))));
    const before = await readAll();
    const { prisma } = here.service.app.database;
    await prisma.rating.updateMany({ data: { rating: 0 } });
    await prisma.ratingStep.deleteMany({ where: { playerId: ann.id } });
    await prisma.competitionMember.deleteMany();
    await rebuild(here.service.app.database, () => undefined);
    expect(await readAll()).toEqual(before);
  });

  test('an early correction is carried through hundreds of results, while more come in elsewhere', async () => {
    const [organiser, ...players] = await here.players(4);
    const [long, other] = [await ratedLeague(organiser, players), await ratedLeague(organiser, players)];
    const first = await long.record(players[0], players[1], 'home');
    const later = Array.from({ length: 260 }, (_, row) => [
      players[row % 3],
      players[(row + 1) % 3],
      row % 5 ? 1 : 0,
    ]);
    const rows = later.map(
      ([home, away, score], id) => `${id},${home.name},${away.name},${score}-${1 - score}`,
    );
    await ok(long.send(['id,home,away,result', ...rows].join('\n')));
    await expectRatings([players[0], players[1], 1], ...later);

    await Promise.all([long.rule(first, 'away'), other.record(players[2], players[0], 'draw')]);
    await expectRatings([players[0], players[1], 0], ...later, [players[2], players[0], 0.5]);
    expect((await auditInstallation(here.service.app.database, () => undefined)).differences).toEqual([]);
  });

  test.runIf(kind === 'server')('two instances that rate the same players at once lose nothing', async () => {
    const [organiser, ...players] = await here.players(4);
    const second = await here.service.another();
    const leagues = [await ratedLeague(organiser, players), await ratedLeague(organiser, players)];
    const rows = Array.from(
      { length: 900 },
      (_, id) => `${id},${players[id % 3].name},${players[(id + 1) % 3].name},${id % 4}-1`,
    );
    const file = ['id,home,away,result', ...rows].join('\n');
    const headers = { 'content-type': 'text/csv', authorization: `Bearer ${organiser.token}` };
    await Promise.all([
      ok(leagues[0].send(file)),
      ok(second.post(`${leagues[1].path}/results`, file, headers)),
    ]);
    expect((await profile(players[0])).record.played).toBe(1200);
    expect((await auditInstallation(second.app.database, () => undefined)).differences).toEqual([]);
  });
});
