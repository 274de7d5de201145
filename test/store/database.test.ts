import { PrismaPg } from '@prisma/adapter-pg';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase, type Database } from '../../src/store/database.ts';
import { isConflict, isUnavailable } from '../../src/store/failures.ts';
import { PrismaClient } from '../../src/store/generated/client.ts';
import {
  ALL_DATABASES,
  migratedDatabase,
  runSql,
  SERVER_URL,
  type FreshDatabase,
} from '../support/database.ts';
import { emptyForTest, failureOf, openForTest, refusalToOpen } from '../support/opened.ts';
import {
  freePort,
  HAS_PGBOUNCER,
  HAS_POSTGRES,
  startPgBouncer,
  startPostgres,
  type PrivatePostgres,
} from '../support/postgres.ts';
import { startRelay } from '../support/relay.ts';

const NOON = new Date('2030-06-01T12:00:00.250Z');
const player = (id: string) => ({ data: { id, createdAt: NOON } });
const at = (url: string) => ({ url, dataDir: 'unused' });

describe.each(ALL_DATABASES)('the %s database', (kind) => {
  let fresh: FreshDatabase;
  let database: Database;
  beforeAll(async () => {
    fresh = await migratedDatabase(kind);
    database = await openDatabase(fresh.settings);
  });
  afterAll(async () => {
    await database.close();
    await fresh.drop();
  });

  test('gives back what was stored, however large', async () => {
    const name = 'Zoë 🎲 '.repeat(300_000);
    await database.prisma.player.create({ data: { id: 'large', name, createdAt: NOON } });
    const found = await database.prisma.player.findUniqueOrThrow({ where: { id: 'large' } });
    expect([database.kind, found.name === name, found.createdAt]).toEqual([kind, true, NOON]);
  });

  test('calls a duplicate a conflict, from a model, raw SQL or a transaction', async () => {
    const { prisma } = database;
    await prisma.player.create(player('twice'));
    const errors = await Promise.all([
      failureOf(prisma.player.create(player('twice'))),
      failureOf(prisma.$executeRaw`INSERT INTO player (id, created_at) VALUES (${'twice'}, now())`),
      failureOf(prisma.$transaction((tx) => tx.player.create(player('twice')))),
    ]);
    expect(errors.map(isConflict)).toEqual([true, true, true]);
    expect(errors.map(isUnavailable)).toEqual([false, false, false]);
  });

  test.each(['40001', '40P01'])('calls SQLSTATE %s a conflict', async (state) => {
    const sql = `DO $$ BEGIN RAISE SQLSTATE '${state}'; END $$`;
    expect(await failureOf(database.prisma.$executeRawUnsafe(sql))).toSatisfy(isConflict);
  });

  test('reports a COMMIT that fails', async () => {
    const { prisma } = database;
    await prisma.$executeRaw`CREATE TABLE late (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
    const commit = prisma.$transaction((tx) => tx.$executeRaw`INSERT INTO late VALUES (1), (1)`);
    expect(await failureOf(commit)).toSatisfy(isConflict);
    expect(await prisma.$queryRaw`SELECT n FROM late`).toEqual([]);
  });

  test('does not take a fault in a query for an outage, whatever text it quotes', async () => {
    const error = await failureOf(database.prisma.$queryRaw`SELECT ${'\nConnection terminated'}::text::int`);
    expect([isUnavailable(error), isConflict(error)]).toEqual([false, false]);
    expect([null, 'ECONNRESET', new TypeError('x')].some(isUnavailable)).toBe(false);
  });

  test('keeps transactions apart when many run at once and some fail', async () => {
    const { prisma } = database;
    const ids = Array.from({ length: 60 }, (_, n) => `many-${n + 10}`);
    const isKept = (n: number) => n % 3 !== 0;
    await Promise.allSettled(
      ids.flatMap((id, n) => [
        prisma.$transaction(async (tx) => {
          await tx.player.create(player(id));
          await tx.$queryRaw`SELECT 1 / ${isKept(n) ? 1 : 0}::int`;
        }),
        prisma.$queryRaw`SELECT nothing FROM ${id}`,
      ]),
    );
    const found = await prisma.player.findMany({ where: { id: { in: ids } }, orderBy: { id: 'asc' } });
    expect(found.map(({ id }) => id)).toEqual(ids.filter((_, n) => isKept(n)));
  });

  test('lets a transaction queue for longer than Prisma would by default', async () => {
    const { prisma } = database;
    const slow = prisma.$transaction(() => sleep(2_200));
    const queued = prisma.$transaction((tx) => tx.player.create(player('patient')));
    await expect(Promise.all([slow, queued])).resolves.toMatchObject([undefined, { id: 'patient' }]);
  });

  test('rolls back a transaction that overruns, and calls it unavailable', async () => {
    const { prisma } = database;
    const overrun = prisma.$transaction((tx) => tx.player.create(player('slow')).then(() => sleep(400)), {
      timeout: 200,
    });
    expect(await failureOf(overrun)).toSatisfy(isUnavailable);
    expect(await prisma.player.count({ where: { id: 'slow' } })).toBe(0);
  });

  test('is unavailable once closed, and can be closed twice', async () => {
    const other = await openForTest(await emptyForTest(kind));
    await other.close();
    expect(await failureOf(other.prisma.player.count())).toSatisfy(isUnavailable);
  });
});

test('a Unix socket that has gone is an outage, and a file that has gone is not', async () => {
  const host = '/no/such/folder';
  const prisma = new PrismaClient({ adapter: new PrismaPg({ host }) });
  onTestFinished(() => prisma.$disconnect());
  expect(await failureOf(prisma.player.count())).toSatisfy(isUnavailable);
  expect(await failureOf(readFile(host))).not.toSatisfy(isUnavailable);
});

describe('a URL that leads nowhere', () => {
  test('is refused with the place, and without the password', async () => {
    const port = await freePort();
    const line = await refusalToOpen(at(`postgres://ann:hunter2@127.0.0.1:${port}/umpire`));
    expect(line).toMatch(`Cannot reach the database at 127.0.0.1:${port}`);
    expect(line).not.toContain('hunter2');
  });

  test.each(['mysql://ann:hunter2@127.0.0.1/umpire', 'hunter2', 'postgres://ann:hunter2/@127.0.0.1/umpire'])(
    'is refused without being quoted when it is %s',
    async (url) => {
      const line = await refusalToOpen(at(url));
      expect(line).toMatch(/^The database URL/);
      expect(line).not.toContain('hunter2');
    },
  );
});

describe.skipIf(!SERVER_URL)('the server at TEST_DATABASE_URL', () => {
  async function inChatham() {
    const settings = await emptyForTest('server');
    const name = new URL(settings.url).pathname.slice(1);
    await runSql(settings.url, `ALTER DATABASE ${name} SET TimeZone = 'Pacific/Chatham'`);
    await runSql(settings.url, `ALTER DATABASE ${name} SET DateStyle = 'German'`);
    return settings.url;
  }

  async function expectTrueTimes({ prisma }: Database, url: string) {
    await prisma.player.create(player('ann'));
    const stored = await runSql(url, 'SELECT extract(epoch FROM created_at)::float8 AS seconds FROM player');
    expect(stored).toEqual([{ seconds: NOON.getTime() / 1000 }]);
    expect(await prisma.player.findMany()).toMatchObject([{ createdAt: NOON }]);
  }

  async function relayed() {
    const relay = await startRelay((await emptyForTest('server')).url);
    onTestFinished(relay.close);
    return { relay, ...(await openForTest({ ...at(relay.url), queryTimeoutMs: 1_500 })) };
  }

  test('keeps true times in any time zone', async () => {
    const url = await inChatham();
    await expectTrueTimes(await openForTest(at(url)), url);
  });

  test.skipIf(!HAS_PGBOUNCER)('migrates, transacts and keeps true times behind PgBouncer', async () => {
    const url = await inChatham();
    const bouncer = await startPgBouncer(url);
    onTestFinished(bouncer.remove);
    const [one, two] = await Promise.all([openForTest(at(bouncer.url)), openForTest(at(bouncer.url))]);
    await expectTrueTimes(one, url);
    const create = (n: number) =>
      (n % 2 ? one : two).prisma.$transaction((tx) => tx.player.create(player(`p${n}`)));
    await Promise.all(Array.from({ length: 40 }, (_, n) => create(n)));
    expect(await two.prisma.player.count({ where: { createdAt: NOON } })).toBe(41);
  });

  test('uses the schema that its user works in, and refuses a URL that names another', async () => {
    const { url } = await emptyForTest('server');
    await runSql(url, 'CREATE SCHEMA AUTHORIZATION CURRENT_USER');
    const { prisma } = await openForTest(at(url));
    await prisma.player.create(player('ann'));
    expect(await prisma.$queryRaw`SELECT id FROM player`).toEqual([{ id: 'ann' }]);
    expect(await refusalToOpen(at(`${url}?schema=games`))).toMatch('asks for schema "games"');
  });

  test('calls a reset connection unavailable, wherever it falls', async () => {
    const { relay, prisma } = await relayed();
    const transact = (id: string) => () => prisma.$transaction((tx) => tx.player.create(player(id)));
    const cuts: [string, () => Promise<unknown>][] = [
      ['INSERT', () => prisma.player.create(player('model'))],
      ['INSERT', () => prisma.$executeRaw`INSERT INTO player (id, created_at) VALUES ('raw', now())`],
      ['BEGIN', transact('begin')],
      ['INSERT', transact('within')],
      ['COMMIT', transact('commit')],
    ];
    // More rounds than the pool has connections, to show that none is leaked.
    for (let round = 0; round < 12; round++) {
      await prisma.player.deleteMany();
      for (const [text, work] of cuts) {
        relay.cutAfter(text);
        expect(await failureOf(work()), text).toSatisfy(isUnavailable);
      }
    }
    const ids = async () => (await prisma.player.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id);
    await expect.poll(ids).toEqual(['commit', 'model', 'raw']);
  });

  test('gives up on a silent network, and recovers with no transaction left open', async () => {
    const { relay, prisma } = await relayed();
    const caught = prisma.$transaction(async (tx) => {
      await tx.player.create(player('lost'));
      relay.silence();
      await tx.player.count();
    });
    expect(await failureOf(caught)).toSatisfy(isUnavailable);
    const waiting = await Promise.all(Array.from({ length: 12 }, () => failureOf(prisma.player.count())));
    expect(waiting.filter((error) => !isUnavailable(error))).toEqual([]);
    relay.resume();
    expect(await vi.waitFor(() => prisma.player.count(), 20_000)).toBe(0);
  });
});

describe.skipIf(!HAS_POSTGRES)('a private server', () => {
  let server: PrivatePostgres;
  const urlOf = (login: string, name: string) => at(`postgres://${login}@127.0.0.1:${server.port}/${name}`);
  beforeAll(async () => void (server = await startPostgres()));
  afterAll(() => server.remove());

  test.each(['fast', 'immediate'] as const)(
    'is unavailable from its %s stop until it is back',
    async (mode) => {
      const { prisma } = await openForTest(at(server.url));
      const stopped = Promise.all([
        failureOf(prisma.$executeRaw`SELECT pg_sleep(9)`),
        failureOf(prisma.$transaction((tx) => tx.$executeRaw`SELECT pg_sleep(9)`)),
        failureOf(prisma.$transaction(() => sleep(500).then(() => server.stop(mode)))),
      ]);
      const errors = [
        ...(await stopped),
        await failureOf(prisma.player.count()),
        await failureOf(prisma.$queryRaw`SELECT 1`),
        await failureOf(prisma.$transaction((tx) => tx.player.count())),
      ];
      await server.start();
      expect(errors.filter((error) => !isUnavailable(error) || isConflict(error))).toEqual([]);
      expect(await prisma.player.count()).toBe(0);
    },
  );

  test('names a wrong or missing password as the cause, without showing it', async () => {
    await runSql(server.url, `CREATE USER ann PASSWORD 'right'`);
    const line = await refusalToOpen(urlOf('ann:hunter2', 'postgres'));
    expect(line).toMatch('password authentication failed for user "ann"');
    expect(line).not.toContain('hunter2');
    expect(await refusalToOpen(urlOf('ann', 'postgres'))).toMatch('wants a password');
  });

  test('names a database that is missing, read-only or in a narrow encoding', async () => {
    await runSql(server.url, `CREATE DATABASE narrow ENCODING 'LATIN1' TEMPLATE template0`);
    await runSql(server.url, 'CREATE DATABASE standby');
    await runSql(server.url, 'ALTER DATABASE standby SET default_transaction_read_only = on');
    expect(await refusalToOpen(urlOf('postgres', 'absent'))).toMatch('database "absent" does not exist');
    expect(await refusalToOpen(urlOf('postgres', 'standby'))).toMatch('read-only');
    expect(await refusalToOpen(urlOf('postgres', 'narrow'))).toMatch('LATIN1');
  });
});
