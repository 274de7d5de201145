import { describe, expect, test } from 'vitest';
import { auditInstallation } from '../../../src/app/installation/audit/index.ts';
import { rebuild } from '../../../src/app/installation/rebuild.ts';
import { lockRatings, STEPS_A_STATEMENT } from '../../../src/store/competitions/ratings.ts';
import { repeatMigration } from '../../../src/store/installation/repeat-migration.ts';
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
    await ok(long.send(['id,home,away,result', ...rows].join('\n'), '?replace=false'));
    await expectRatings([players[0], players[1], 1], ...later);

    await Promise.all([long.rule(first, 'away'), other.record(players[2], players[0], 'draw')]);
    await expectRatings([players[0], players[1], 0], ...later, [players[2], players[0], 0.5]);
    expect((await auditInstallation(here.service.app.database, () => undefined)).differences).toEqual([]);
  });

  /** A league whose first match, if it is corrected, changes every later rating. */
  async function longLeague(length: number) {
    const [organiser, ...players] = await here.players(4);
    const league = await ratedLeague(organiser, players);
    const first = await league.record(players[0], players[1], 'home');
    const rows = Array.from(
      { length },
      (_, id) => `${id},${players[id % 3].name},${players[(id + 1) % 3].name},${id % 4}-1`,
    );
    await ok(league.send(['id,home,away,result', ...rows].join('\n'), '?replace=false'));
    return { league, first, players };
  }

  test('a reader sees all of a correction or none, and all of it once it is answered', async () => {
    const { league, first, players } = await longLeague(STEPS_A_STATEMENT + 10);
    const before = await profile(players[0]);
    let answered = false;
    const correcting = league.rule(first, 'away').finally(() => (answered = true));
    const seen = [];
    while (!answered) seen.push(await profile(players[0]));
    await correcting;
    const after = await profile(players[0]);

    expect(after.record).toMatchObject({ won: before.record.won - 1, lost: before.record.lost + 1 });
    expect(after.rating).not.toBe(before.rating);
    expect(seen.length).toBeGreaterThan(0);
    for (const each of seen) expect([before, after]).toContainEqual(each);
    expect((await auditInstallation(here.service.app.database, () => undefined)).differences).toEqual([]);
  });

  test('a correction that fails part way changes no rating, and its job makes it later', async () => {
    const { league, first, players } = await longLeague(5);
    const { prisma } = here.service.app.database;
    const before = await profile(players[0]);
    await prisma.$executeRaw`ALTER TABLE rating ADD CONSTRAINT refuses CHECK (false) NOT VALID`;
    await league.rule(first, 'away');
    const meanwhile = await profile(players[0]);
    await prisma.$executeRaw`ALTER TABLE rating DROP CONSTRAINT refuses`;
    expect(meanwhile).toEqual(before);
    await soon(() => profile(players[0])).toMatchObject({ record: { won: before.record.won - 1 } });
  });

  test.each([
    ['0.1.0', {}],
    ['0.2.0', { from: '2000-01-01T00:00:00.000Z' }],
  ])('a rating job that %s left is done', async (_, fields) => {
    const [organiser, ann, bob] = await here.players(3);
    const league = await ratedLeague(organiser, [ann, bob]);
    await league.record(ann, bob, 'home');
    const { prisma } = here.service.app.database;
    await prisma.ratingStep.deleteMany({ where: { streamId: league.id } });
    await prisma.rating.deleteMany({ where: { playerId: { in: [ann.id, bob.id] } } });
    const payload = { competitionId: league.id, ...fields };
    await prisma.job.create({
      data: { id: `rate-competition:${league.id}`, kind: 'rate-competition', payload, runAt: new Date() },
    });
    await repeatMigration(prisma, '0022_old_data');
    here.service.app.jobsDue.signal();
    await expectRatings([ann, bob, 1]);
  });

  test.runIf(kind === 'server')('a request waits for its rating while another holds the lock', async () => {
    const [organiser, ann, bob] = await here.players(3);
    const league = await ratedLeague(organiser, [ann, bob]);
    const { prisma } = here.service.app.database;
    let answered = false;
    let recording;
    await prisma.$transaction(async (db) => {
      await lockRatings(db);
      recording = league.record(ann, bob, 'home').finally(() => (answered = true));
      await soon(() => prisma.job.count({ where: { kind: 'rate', leasedUntil: { not: null } } })).toBe(1);
      expect((await profile(ann)).history).toEqual([]);
      expect(answered).toBe(false);
    });
    await recording;
    expect((await profile(ann)).record.won).toBe(1);
  });

  test.runIf(kind === 'server')(
    'an instance that stops answers a request that awaits its rating',
    async () => {
      const [organiser, ann, bob] = await here.players(3);
      const league = await ratedLeague(organiser, [ann, bob]);
      const second = await here.service.another();
      const { prisma } = here.service.app.database;
      const match = { home: league.idOf(ann), away: league.idOf(bob), result: { outcome: 'home' } };
      let closing;
      await prisma.$transaction(async (db) => {
        await lockRatings(db);
        const recording = second.post(`${league.path}/matches`, match, {
          authorization: `Bearer ${organiser.token}`,
        });
        await soon(() => prisma.job.count({ where: { kind: 'rate' } })).toBe(1);
        closing = second.close();
        await ok(recording);
      });
      await closing;
      await expectRatings([ann, bob, 1]);
    },
  );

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
