import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { auditInstallation } from '../../../src/app/installation/audit/index.ts';
import { rebuild } from '../../../src/app/installation/rebuild.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { insertRows, TABLE_ROLES } from '../../../src/store/installation/tables.ts';
import { eventOf, rehashed } from '../../engine/verify/forge.ts';
import { concede, organise, soon } from '../../support/competition.ts';
import { DATABASES, freshDatabase, SERVER_URL } from '../../support/database.ts';
import { deployedDuel, gameOf, playToEnd } from '../../support/games.ts';
import { serviceOn, spawnUmpire } from '../../support/service.ts';
import { liveIn, quietly, rowsOf, tamper } from './lived-in.ts';

const QUICKEST = SERVER_URL ? 'server' : 'embedded';

/** A wrong value for a column of each type. */
const SPOILED = {
  text: (column) => `COALESCE(${column}, '') || 'x'`,
  boolean: (column) => `NOT COALESCE(${column}, false)`,
  integer: (column) => `COALESCE(${column}, 0) + 1`,
  'double precision': (column) => `${column} + 0.25`,
  json: () => `'{}'`,
  ARRAY: () => `'{x}'`,
  'timestamp with time zone': (column) => `COALESCE(${column}, now()) + interval '1 millisecond'`,
};

describe.each(DATABASES)('an audit of the %s database', (kind) => {
  let service, database, life;
  const audit = () => auditInstallation(database, quietly);
  const run = (sql: string) => database.prisma.$executeRawUnsafe(sql);

  beforeAll(async () => {
    service = await serviceOn(kind, { allowPrivateWebhooks: true });
    database = service.app.database;
    const hook = createServer((_request, reply) => reply.end()).listen(0, '127.0.0.1');
    await once(hook, 'listening');
    life = await liveIn(service, `http://127.0.0.1:${hook.address().port}`);
    hook.close().closeAllConnections();
  });
  afterAll(() => service.close());

  /** The audit of a log that was edited and hashed afresh. The log is put back afterwards. */
  async function auditForged(store, id: string, edit) {
    const events = await store.events(id, 0);
    const put = async (log) => {
      await tamper(database, 'event', `DELETE FROM event WHERE stream_id = '${id}'`);
      await insertRows(
        database.prisma,
        'event',
        log.map((event) => ({ streamId: id, ...event })),
      );
    };
    const edited = structuredClone(events);
    edit(edited);
    await put(rehashed({ gameId: id, events: edited }).events);
    return audit().finally(() => put(events));
  }

  test('finds nothing wrong with something of everything, tells its progress, and writes nothing', async () => {
    const tables = [...TABLE_ROLES.derived, ...TABLE_ROLES.carried.keys()].filter((table) => table !== 'job');
    const rows = await rowsOf(database, tables);
    const told = [];
    const report = await auditInstallation(database, (...progress) => told.push(progress));
    const streams = rows.event.filter((row) => JSON.parse(row).seq === 1).length;
    expect(report).toEqual({
      verdict: 'sound',
      games: rows.game_listing.length,
      competitions: streams - rows.game_listing.length,
      events: rows.event.length,
      ratedResults: rows.rating_step.length,
      awaitingRating: 0,
      differing: {},
      differences: [],
    });
    expect(told).toContainEqual(['Checking games and competitions', streams, streams]);
    expect(await rowsOf(database, tables)).toEqual(rows);
  });

  test.runIf(kind === QUICKEST)('notices a wrong value in any column of any derived table', async () => {
    for (const table of TABLE_ROLES.derived) {
      const columns = await database.prisma.$queryRawUnsafe(
        `SELECT column_name::text AS name, data_type::text AS type FROM information_schema.columns
         WHERE table_schema = current_schema() AND table_name = '${table}' AND is_generated = 'NEVER'`,
      );
      await run(`CREATE TABLE kept AS SELECT * FROM ${table}`);
      const names = columns.map(({ name }) => name).join();
      const damages = [
        `DELETE FROM ${table}`,
        ...columns.map(({ name, type }) => `UPDATE ${table} SET ${name} = ${SPOILED[type](name)}`),
      ];
      for (const damage of damages) {
        await run(`${damage} WHERE ctid = (SELECT min(ctid) FROM ${table})`);
        expect((await audit()).differing, damage).toHaveProperty(table);
        await run(`DELETE FROM ${table}`);
        await run(`INSERT INTO ${table} (${names}) SELECT ${names} FROM kept`);
      }
      await run('DROP TABLE kept');
    }
  });

  test('names the row, the column and both values, and a rebuild mends what it names', async () => {
    const { id } = life.finished;
    await run(`UPDATE game_listing SET status = 'active' WHERE id = '${id}'`);
    await run(`INSERT INTO competition_member VALUES ('stray', 'nobody', 'organiser', null)`);
    await run(`UPDATE rating SET won = 9 WHERE player_id = '${life.bob.id}'`);
    expect((await audit()).differences.map(({ stream, text }) => [stream, text])).toEqual([
      [id, `game_listing, row ${id}: status is "active", and should be "finished".`],
      ['stray', 'competition_member has a row for stray, nobody, organiser, which the log does not give.'],
      [null, `rating, row ${life.bob.id}: won is 9, and should be 0.`],
    ]);
    await rebuild(database, quietly);
    expect((await audit()).verdict).toBe('sound');
  });

  test('names an edit of the log, even one that is hashed afresh', async () => {
    const { games, competitions } = service.app;
    const [swiss] = life.ids.competitions;
    const turnDie = (events) => (eventOf(events, 'die-rolled').data.face ^= 3);
    const turnResult = (events) => (eventOf(events, 'result-recorded').data.result.outcome = 'draw');
    for (const [store, id, edit, why] of [
      [games, life.finished.id, turnDie, 'but the deal gives'],
      [games, life.clocked.id, turnDie, 'but the deal gives'],
      [games, life.clocked.id, (events) => events.pop(), 'the command before it is not over'],
      [competitions, swiss, turnResult, `it gives game ${life.match.game} as a draw`],
    ]) {
      const text = expect.stringContaining(why);
      expect((await auditForged(store, id, edit)).differences).toEqual([
        { table: 'event', stream: id, seq: expect.any(Number), text },
      ]);
    }
  });

  test('names a broken chain and a wrong seed, and goes on to the rest', async () => {
    const [{ finished, clocked }, [swiss]] = [life, life.ids.competitions];
    await tamper(database, 'event', `UPDATE event SET data = '{}' WHERE seq = 3 AND stream_id = '${swiss}'`);
    await tamper(database, 'event', `DELETE FROM event WHERE seq = 1 AND stream_id = '${finished.id}'`);
    await tamper(database, 'seed', `UPDATE seed SET seed = 'other' WHERE stream_id = '${clocked.id}'`);
    expect((await audit()).differences).toMatchObject([
      { table: 'event', stream: finished.id, seq: 1 },
      { table: 'seed', stream: clocked.id },
      { table: 'event', stream: swiss, seq: 3 },
    ]);
  });
});

describe.skipIf(!SERVER_URL)('on a server', () => {
  test('an audit raises no false alarm while people play, and the command exits by what it finds', async () => {
    const service = await serviceOn('server');
    onTestFinished(service.close);
    const { database } = service.app;
    const [ann, bob] = [await service.signUp('Ann'), await service.signUp('Bob')];
    const league = await organise(ann, { format: 'league', rated: true }, [ann, bob]);
    const [home, away] = [ann, bob].map(league.idOf);
    for (let round = 0; round < 4; round++) {
      let playing = true;
      const play = Promise.all([
        gameOf(ann).then(({ path }) => playToEnd(ann, path)),
        deployedDuel(ann, bob, { rated: true }).then(({ id }) => concede(bob, id)),
        league.post('/matches', { home, away }).then(async (match) => {
          for (const outcome of ['away', 'home', 'draw']) await league.rule(match, outcome);
        }),
        league.enter(`Guest ${round}`),
      ]).finally(() => (playing = false));
      while (playing) expect((await auditInstallation(database, quietly)).differences).toEqual([]);
      await play;
    }
    await soon(() => database.prisma.job.count({ where: { kind: { not: 'sweep' } } })).toBe(0);

    const umpire = (...args) => spawnUmpire(['audit', ...args], service.database.env).exited;
    const sound = await umpire('--json');
    expect([sound.code, JSON.parse(sound.stdout)]).toMatchObject([0, { games: 8, ratedResults: 8 }]);
    expect(sound.stderr).toContain('Checking games and competitions: 9 of 9');
    await database.prisma.$executeRaw`UPDATE competition_listing SET entrants = 99`;
    const unsound = await umpire();
    expect(unsound.code).toBe(1);
    expect(unsound.stdout).toContain(`row ${league.id}: entrants is 99, and should be 6.`);
    expect(unsound.stdout).toContain('"umpire rebuild" will mend');
    const failed = await spawnUmpire(['audit', '--data', 'no/such/folder']).exited;
    expect([failed.code, failed.stderr]).toEqual([2, expect.stringContaining('There is no database')]);
  });

  const FIXTURES = 'test/compatibility/fixtures';
  test.each(readdirSync(FIXTURES))(
    'the database that %s left is sound once it is migrated',
    async (fixture) => {
      const { settings, drop } = await freshDatabase('server');
      onTestFinished(drop);
      const client = new pg.Client(settings.url);
      await client.connect();
      await client.query(readFileSync(`${FIXTURES}/${fixture}/dump.sql`, 'utf8'));
      await client.end();
      const database = await openDatabase(settings);
      const report = await auditInstallation(database, quietly).finally(database.close);
      expect(report.differences).toEqual([]);
      expect(report.competitions).toBeGreaterThan(0);
    },
  );
});
