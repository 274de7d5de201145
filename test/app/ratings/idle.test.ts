import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { auditInstallation } from '../../../src/app/installation/audit/index.ts';
import { rebuild } from '../../../src/app/installation/rebuild.ts';
import { afterIdling, afterResult } from '../../../src/ratings/ratings.ts';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';

const WEEK = 7 * 24 * 3600 * 1000;

/** Two players whose ratings have settled, on a service whose clock can be put forward. */
async function settledPair() {
  const clock = { now: Date.now() };
  const service = await serviceOn(DATABASES.at(-1), { now: () => new Date(clock.now) });
  onTestFinished(service.close);
  const [organiser, ann, bob] = [
    await service.signUp('Org'),
    await service.signUp('Ann'),
    await service.signUp('Bob'),
  ];
  const league = await organise(organiser, { format: 'league', rated: true }, [ann, bob]);
  const rows = Array.from({ length: 30 }, (_, id) => `${id},Ann,Bob,${id % 2}-${1 - (id % 2)}`);
  await ok(league.send(['id,home,away,result', ...rows].join('\n')));
  const { database } = service.app;
  return {
    clock,
    database,
    profiles: () => Promise.all([ann, bob].map(({ id }) => ok(service.get(`/v1/players/${id}`)))),
    leaders: async () => (await ok(service.get('/v1/leaderboard'))).items,
    annWins: () =>
      league.post('/matches', {
        home: league.idOf(ann),
        away: league.idOf(bob),
        result: { outcome: 'home' },
      }),
    differences: async () => (await auditInstallation(database, () => undefined)).differences,
  };
}

test('an idle player grows provisional, leaves the leaderboard that same week, and returns as unsure', async () => {
  const { clock, profiles, leaders, annWins, differences } = await settledPair();
  const [start, before] = [clock.now, await profiles()];
  const { deviation, volatility } = before[0];
  const weeks = Math.ceil((110 ** 2 - deviation ** 2) / (volatility * 173.7178) ** 2);

  clock.now = start + weeks * WEEK - 1;
  const [grown] = await profiles();
  expect(grown).toMatchObject({ provisional: false, rating: before[0].rating });
  expect(grown.deviation).toBeGreaterThan(109);
  expect(await leaders()).toContainEqual(expect.objectContaining({ deviation: grown.deviation }));

  clock.now += 1;
  expect(await profiles()).toMatchObject([{ provisional: true }, { provisional: true }]);
  expect(await leaders()).toEqual([]);

  clock.now += 50 * WEEK;
  const [ann, bob] = before.map((each) =>
    afterIdling(each, new Date(start).toISOString(), new Date(clock.now).toISOString()),
  );
  await annWins();
  expect(await profiles()).toMatchObject(afterResult(ann, bob, 1));
  expect(await differences()).toEqual([]);
});

test('results from before the upgrade keep their ratings, through the migration, an audit and a rebuild', async () => {
  const { clock, database, profiles, annWins, differences } = await settledPair();
  const { prisma } = database;
  const [ann, bob] = await profiles();
  clock.now += 20 * WEEK;
  await prisma.ratingCutover.create({ data: { id: 'idle', at: new Date(clock.now) } });
  await annWins();
  expect(await profiles()).toMatchObject(afterResult(ann, bob, 1));

  await prisma.$executeRaw`DROP TABLE rating_cutover`;
  await prisma.$executeRaw`ALTER TABLE rating DROP played_at, DROP settled_until`;
  for (const name of ['0033_idle_ratings', '0033_rating_cutover'])
    for (const statement of readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8')
      .trim()
      .split(/;\n/))
      await prisma.$executeRawUnsafe(statement);
  expect(await differences()).toEqual([]);
  await rebuild(database, () => undefined);
  expect(await profiles()).toMatchObject(afterResult(ann, bob, 1));
});
