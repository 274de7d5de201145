import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../src/store/connection.ts';
import { readFunctions } from '../../../src/store/schema/functions.ts';
import { migrate, readMigrations } from '../../../src/store/schema/migrate.ts';
import { runSql } from '../../support/database.ts';
import { deployedDuel } from '../../support/games.ts';
import { openForTest, refusalToOpen } from '../../support/opened.ts';
import { HAS_POSTGRES, startPostgres } from '../../support/postgres.ts';
import { instanceOn } from '../../support/service.ts';

const API = 'anon, authenticated, service_role, website';
const LATER = {
  name: '9999_later',
  sql: `CREATE TABLE "later" (n serial); CREATE VIEW seen AS TABLE later;
        CREATE FUNCTION later_count() RETURNS bigint LANGUAGE sql AS 'SELECT count(*) FROM later'`,
};

/** Everything in the schema that `role` may use in any way. */
async function openTo(url: string, role: string) {
  const rows = await runSql(
    url,
    `SELECT relname AS name FROM pg_class WHERE relnamespace = 'public'::regnamespace AND CASE
       WHEN relkind = 'S' THEN has_sequence_privilege('${role}', oid, 'USAGE, SELECT, UPDATE')
       WHEN relkind <> 'i' THEN has_table_privilege('${role}', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER') END
     UNION SELECT proname FROM pg_proc
     WHERE pronamespace = 'public'::regnamespace AND has_function_privilege('${role}', oid, 'EXECUTE') ORDER BY 1`,
  );
  return rows.map(({ name }) => name);
}

describe.skipIf(!HAS_POSTGRES)('on a host that grants every new table to its API', () => {
  let server;
  let made = 0;
  beforeAll(async () => {
    server = await startPostgres({ access: ['host all all 127.0.0.1/32 trust'] });
    await runSql(
      server.url,
      `CREATE ROLE anon LOGIN; CREATE ROLE authenticated; CREATE ROLE service_role; CREATE ROLE website;
       CREATE USER authenticator NOINHERIT IN ROLE ${API}; CREATE USER keeper IN ROLE ${API};
       CREATE ROLE writers; CREATE USER app IN ROLE writers; CREATE USER reader`,
    );
  });
  afterAll(() => server.remove());

  /** A database that `keeper` owns, with another program's table in it. Gives each role's URL. */
  async function hosted() {
    const name = `hosted_${made++}`;
    await runSql(server.url, `CREATE DATABASE ${name} OWNER keeper`);
    const as = (role: string) => `postgres://${role}@127.0.0.1:${server.port}/${name}`;
    const defaults = ['TABLES', 'SEQUENCES', 'FUNCTIONS'].map(
      (kind) => `ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON ${kind} TO ${API};`,
    );
    await runSql(as('keeper'), `${defaults.join('')} CREATE TABLE theirs (n int)`);
    return as;
  }

  async function upgrade(url: string, ...more) {
    const client = await connect({ connectionString: url });
    await migrate(client, [...(await readMigrations()), ...more], await readFunctions()).finally(() =>
      client.end(),
    );
  }

  test("everything that a migration makes is closed, and nothing of another program's", async () => {
    const as = await hosted();
    await upgrade(as('keeper'), LATER);
    for (const role of API.split(', ')) expect(await openTo(as('keeper'), role), role).toEqual(['theirs']);
    expect(await openTo(as('keeper'), 'public')).toEqual([]);
    await expect(runSql(as('anon'), 'TABLE seed')).rejects.toThrow('permission denied');
  });

  test('tables that were open, as after an upgrade or a restore, are closed at the next start', async () => {
    const as = await hosted();
    await upgrade(as('keeper'));
    await runSql(
      as('keeper'),
      `GRANT ALL ON ALL TABLES IN SCHEMA public TO anon; GRANT SELECT ON seed TO PUBLIC;
       GRANT SELECT ON token TO reader`,
    );
    await openForTest({ url: as('keeper'), dataDir: 'unused' });
    expect(await openTo(as('keeper'), 'anon')).toEqual(['theirs']);
    expect(await refusalToOpen({ url: as('reader'), dataDir: 'unused' })).toMatch("as the tables' owner");
    expect(await openTo(as('keeper'), 'reader')).toEqual([]);
  });

  test.each(['app', 'writers'])(
    'a service that runs on rights granted to %s goes on playing',
    async (role) => {
      const as = await hosted();
      await upgrade(as('keeper'));
      // As 0.1.0 left them: functions open to all, and tables granted by the operator.
      await runSql(
        as('keeper'),
        `GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA public TO PUBLIC;
       GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${role}`,
      );
      await upgrade(as('keeper'));
      const service = await instanceOn({ url: as('app'), dataDir: 'unused' });
      onTestFinished(service.close);
      await deployedDuel(await service.signUp('Ann'), await service.signUp('Bob'));

      await upgrade(as('keeper'), LATER);
      await runSql(as('app'), 'INSERT INTO later DEFAULT VALUES; SELECT later_count()');
      expect(await openTo(as('keeper'), 'anon')).toEqual(['theirs']);
    },
  );

  test('a function from a file is closed too, and only its owner can install a new version', async () => {
    const as = await hosted();
    await upgrade(as('keeper'));
    await runSql(as('keeper'), 'GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO app');
    async function start(role: string, answer: number) {
      const sql = `CREATE OR REPLACE FUNCTION answer() RETURNS int LANGUAGE sql AS 'SELECT ${answer}'`;
      const client = await connect({ connectionString: as(role) });
      await migrate(client, await readMigrations(), [{ name: 'answer', sql }]).finally(() => client.end());
    }

    await start('keeper', 1);
    expect(await openTo(as('keeper'), 'anon')).toEqual(['theirs']);
    await start('app', 1);
    await expect(start('app', 2)).rejects.toThrow(/function answer failed.*as the tables' owner/);
    expect(await runSql(as('app'), 'SELECT answer()')).toEqual([{ answer: 1 }]);
  });

  test("the owner can use what a superuser's upgrade made", async () => {
    const as = await hosted();
    await upgrade(as('keeper'));
    await upgrade(as('postgres'), LATER);
    await runSql(as('keeper'), 'INSERT INTO later DEFAULT VALUES; SELECT later_count()');
    expect(await openTo(as('keeper'), 'anon')).toEqual(['theirs']);
  });
});
