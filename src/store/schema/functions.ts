import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { checksumOf, type Script } from './script.ts';

const STORE = fileURLToPath(new URL('..', import.meta.url));

/** Every `.sql` file under `store/` defines the one function that it is named after: `add-jobs.sql` has `add_jobs`. */
export async function readFunctions(): Promise<Script[]> {
  const paths = (await readdir(STORE, { recursive: true })).filter((path) => path.endsWith('.sql'));
  return Promise.all(
    paths.sort().map(async (path) => ({
      name: basename(path, '.sql').replaceAll('-', '_'),
      sql: await readFile(join(STORE, path), 'utf8'),
    })),
  );
}

/**
 * The functions that the database lacks, or has from another version of their file. The others are left alone, so a
 * role that may not create anything can still start the service.
 */
export async function findOutdated(client: pg.ClientBase, functions: readonly Script[]): Promise<Script[]> {
  const { rows } = await client.query<{ name: string; checksum: string | null }>(
    `SELECT proname AS name, obj_description(oid, 'pg_proc') AS checksum FROM pg_proc
     WHERE pronamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())`,
  );
  const installed = new Map(rows.map(({ name, checksum }) => [name, checksum]));
  return functions.filter((wanted) => installed.get(wanted.name) !== checksumOf(wanted));
}

/** Defines a function, and keeps its file's checksum as its comment, which dumps carry and `DROP` removes with it. */
export async function install(client: pg.ClientBase, definition: Script): Promise<void> {
  // A function may call one that is installed after it.
  await client.query('SET LOCAL check_function_bodies = off');
  await client.query(definition.sql);
  await client.query(
    `COMMENT ON FUNCTION ${pg.escapeIdentifier(definition.name)} IS ${pg.escapeLiteral(checksumOf(definition))}`,
  );
}
