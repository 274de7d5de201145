import { createHash } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { connect, type Connection } from '../../../src/store/connection.ts';
import { startEmbedded, type EmbeddedPostgres } from '../../../src/store/embedded/postgres.ts';
import { migrate, readMigrations } from '../../../src/store/schema/migrate.ts';
import {
  ALL_DATABASES,
  freshDatabase,
  runSql,
  SERVER_URL,
  type FreshDatabase,
} from '../../support/database.ts';
import { emptyForTest, openForTest } from '../../support/opened.ts';

const first = { name: '0001_first', sql: 'CREATE TABLE one (n int);\nINSERT INTO one VALUES (1);\n' };
const second = { name: '0002_second', sql: 'INSERT INTO one VALUES (2);' };

describe.each(ALL_DATABASES)('migrating the %s database', (kind) => {
  let fresh: FreshDatabase;
  let embedded: EmbeddedPostgres | undefined;
  let client: Connection;
  const rows = async (sql: string) => (await client.query(sql)).rows;

  beforeAll(async () => {
    fresh = await freshDatabase(kind);
    if (kind === 'embedded') embedded = await startEmbedded(fresh.settings.dataDir);
    client = await connect(embedded?.config ?? { connectionString: fresh.settings.url });
  });
  beforeEach(async () => {
    await client.query('DROP TABLE IF EXISTS one, _prisma_migrations');
    await migrate(client, [first]);
  });
  afterAll(async () => {
    await client.end();
    await embedded?.stop();
    await fresh.drop();
  });

  test('applies only what is missing', async () => {
    await migrate(client, [first, second]);
    await migrate(client, [first, second]);
    expect(await rows('SELECT n FROM one')).toEqual([{ n: 1 }, { n: 2 }]);
  });

  test('keeps the history that Prisma keeps', async () => {
    expect(await rows('SELECT * FROM _prisma_migrations')).toEqual([
      {
        id: expect.stringMatching(/^[0-9a-f-]{36}$/),
        checksum: createHash('sha256').update(first.sql).digest('hex'),
        migration_name: first.name,
        started_at: expect.any(Date),
        finished_at: expect.any(Date),
        rolled_back_at: null,
        logs: null,
        applied_steps_count: 1,
      },
    ]);
  });

  test('changes nothing when any migration fails', async () => {
    const broken = { name: '0003_broken', sql: 'DROP TABLE absent' };
    await expect(migrate(client, [first, second, broken])).rejects.toThrow(/0003_broken failed.*"absent"/);
    expect(await rows('SELECT n FROM one')).toEqual([{ n: 1 }]);
    expect(await rows('SELECT FROM _prisma_migrations')).toHaveLength(1);
  });

  describe('a function', () => {
    const defined = (name: string, body: string) => ({
      name,
      sql: `CREATE OR REPLACE FUNCTION ${name}() RETURNS int LANGUAGE sql AS '${body}'`,
    });
    const version = () => rows(`SELECT xmin::text FROM pg_proc WHERE proname = 'answer'`);
    beforeEach(async () => {
      await client.query('DROP FUNCTION IF EXISTS answer, twice');
      await migrate(client, [first], [defined('answer', 'SELECT 1')]);
    });

    test('is left alone while its file is the same', async () => {
      const before = await version();
      await migrate(client, [first], [defined('answer', 'SELECT 1')]);
      expect(await version()).toEqual(before);
      expect(await rows('SELECT answer()')).toEqual([{ answer: 1 }]);
    });

    test('is replaced when its file changes, and may call one that comes after it', async () => {
      await migrate(client, [first], [defined('answer', 'SELECT twice()'), defined('twice', 'SELECT 2')]);
      expect(await rows('SELECT answer()')).toEqual([{ answer: 2 }]);
    });

    test('is installed again after a migration drops it', async () => {
      const drop = { name: '0002_drop', sql: 'DROP FUNCTION answer' };
      await migrate(client, [first, drop], [defined('answer', 'SELECT 1')]);
      expect(await rows('SELECT answer()')).toEqual([{ answer: 1 }]);
    });

    test('that cannot be installed undoes the migrations that came with it', async () => {
      await expect(migrate(client, [first, second], [{ name: 'answer', sql: 'CREATE' }])).rejects.toThrow(
        'Installing the function answer failed, and nothing was changed',
      );
      expect(await rows('SELECT n FROM one')).toEqual([{ n: 1 }]);
    });
  });

  test('refuses a database from a newer release', async () => {
    await migrate(client, [first, second]);
    await expect(migrate(client, [first])).rejects.toThrow('0002_second, from a newer release');
  });

  test('refuses a migration that has changed, unless only in its line endings', async () => {
    await migrate(client, [{ ...first, sql: first.sql.replaceAll('\n', '\r\n') }]);
    await expect(migrate(client, [{ ...first, sql: 'SELECT 1' }])).rejects.toThrow('0001_first has changed');
  });

  test('refuses a migration that Prisma left unfinished, and applies it again once rolled back', async () => {
    await client.query(`INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', '', $1)`, [
      second.name,
    ]);
    await expect(migrate(client, [first, second])).rejects.toThrow('0002_second was left unfinished');
    await client.query(`UPDATE _prisma_migrations SET rolled_back_at = now() WHERE id = 'x'`);
    await migrate(client, [first, second]);
    expect(await rows('SELECT n FROM one')).toEqual([{ n: 1 }, { n: 2 }]);
  });
});

test.skipIf(!SERVER_URL)('instances that start together apply each migration once', async () => {
  const settings = await emptyForTest('server');
  const name = new URL(settings.url).pathname.slice(1);
  await runSql(settings.url, `ALTER DATABASE ${name} SET default_transaction_isolation = serializable`);
  await Promise.all(Array.from({ length: 8 }, () => openForTest(settings)));
  const applied = await runSql(settings.url, 'SELECT migration_name FROM _prisma_migrations ORDER BY 1');
  expect(applied.map((row) => row.migration_name)).toEqual((await readMigrations()).map((each) => each.name));
});
