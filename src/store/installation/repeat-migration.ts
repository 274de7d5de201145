import type { Queries } from '../database.ts';
import { readMigrations } from '../schema/migrate.ts';

/** Runs a migration of data again, for rows that have been imported since it was applied. */
export async function repeatMigration(db: Queries, name: string): Promise<void> {
  const migration = (await readMigrations()).find((each) => each.name === name);
  if (!migration) throw new Error(`The migration ${name} is missing from this installation's files.`);
  await db.$executeRawUnsafe(migration.sql);
}
