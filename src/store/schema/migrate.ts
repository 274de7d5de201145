import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { DatabaseUnusable, reasonOf } from '../failures.ts';
import { sortKeysByBytes } from './collation.ts';
import { findOutdated, install } from './functions.ts';
import { namesCreatedBy } from './objects.ts';
import { closeToOtherRoles } from './privileges.ts';
import { checksumOf, type Script } from './script.ts';

const FOLDER = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));

/** The advisory lock that `prisma migrate` takes, so that it and this runner wait for each other. */
const LOCK = 72_707_369;

const INSUFFICIENT_PRIVILEGE = '42501';

const CREATE_HISTORY = `CREATE TABLE _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

interface Applied {
  name: string;
  checksum: string;
  finished: boolean;
}

export async function readMigrations(): Promise<Script[]> {
  const entries = await readdir(FOLDER, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names
      .sort()
      .map(async (name) => ({ name, sql: await readFile(join(FOLDER, name, 'migration.sql'), 'utf8') })),
  );
}

/**
 * Applies the migrations that the database lacks, and then installs the functions that have changed, all or none. It
 * keeps the history that `prisma migrate` keeps.
 * Instances that start together take turns. The lock ends with the transaction, so it passes through PgBouncer.
 */
export async function migrate(
  client: pg.ClientBase,
  migrations: Script[],
  functions: Script[] = [],
): Promise<void> {
  try {
    // At a stricter isolation level, we would not see the migrations applied by the last holder of the lock.
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    await client.query('SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0');
    await client.query('SELECT pg_advisory_xact_lock($1)', [LOCK]);
    const history = await readHistory(client);
    for (const applied of history) check(applied, migrations);
    for (const migration of migrations) {
      if (!history.some(({ name }) => name === migration.name)) {
        await apply(client, migration).catch(failureOf(`Migration ${migration.name}`));
      }
    }
    for (const definition of await findOutdated(client, functions)) {
      await install(client, definition).catch(failureOf(`Installing the function ${definition.name}`));
    }
    // These hold for whatever any script makes. They run at every start, since a restored dump can undo either.
    const names = namesCreatedBy([...migrations, ...functions]);
    await sortKeysByBytes(client, names);
    await closeToOtherRoles(client, names);
    await client.query('COMMIT');
  } catch (error) {
    // This fails only when the connection is lost, which rolls back too.
    await client.query('ROLLBACK').catch(() => undefined);
    if (error instanceof DatabaseUnusable) throw error;
    throw new DatabaseUnusable(`Cannot migrate the database: ${reasonOf(error)}.${remedyFor(error)}`);
  }
}

async function readHistory(client: pg.ClientBase): Promise<Applied[]> {
  // `IF NOT EXISTS` would need the right to create tables even when there is nothing to do.
  const found = await client.query(
    `SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_prisma_migrations'`,
  );
  if (found.rowCount === 0) await client.query(CREATE_HISTORY);
  const { rows } = await client.query<Applied>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return rows;
}

function check({ name, checksum, finished }: Applied, migrations: Script[]): void {
  const known = migrations.find((migration) => migration.name === name);
  if (!known) {
    throw new DatabaseUnusable(
      `The database has migration ${name}, from a newer release or another program. Upgrade, or use another database.`,
    );
  }
  if (!finished) {
    throw new DatabaseUnusable(
      `Migration ${name} was left unfinished. Settle it with "prisma migrate resolve".`,
    );
  }
  if (checksum !== checksumOf(known)) {
    throw new DatabaseUnusable(`Migration ${name} has changed since it was applied: its checksum differs.`);
  }
}

async function apply(client: pg.ClientBase, migration: Script): Promise<void> {
  await client.query(migration.sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksumOf(migration), migration.name],
  );
}

function failureOf(step: string): (error: unknown) => never {
  return (error) => {
    throw new DatabaseUnusable(
      `${step} failed, and nothing was changed: ${reasonOf(error)}.${remedyFor(error)}`,
    );
  };
}

function remedyFor(error: unknown): string {
  return error instanceof pg.DatabaseError && error.code === INSUFFICIENT_PRIVILEGE
    ? " Connect as the tables' owner, or a member of that role, with the right to create in their schema."
    : '';
}
