import type pg from 'pg';
import { DatabaseUnusable, reasonOf } from '../failures.ts';

interface Facts {
  schema: string | null;
  encoding: string;
  readOnly: boolean;
}

/**
 * Refuses a database that would fail us later, and returns the schema that unqualified names lead to.
 * Prisma's models must use that one, since migrations and raw SQL do.
 */
export async function checkSuitable(client: pg.ClientBase, wanted: string | undefined): Promise<string> {
  const { schema, encoding, readOnly } = await factsOf(client);
  // SQL_ASCII stores whatever bytes it is given.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new DatabaseUnusable(
      `The database is encoded in ${encoding}, which cannot hold every name. Use UTF8.`,
    );
  }
  if (readOnly) throw new DatabaseUnusable('The database is read-only. Connect to the primary server.');
  if (schema === null)
    throw new DatabaseUnusable('The database has no schema on the search_path of this user.');
  // Prisma's users expect `?schema=` to work, but following it would take session state.
  if (wanted !== undefined && wanted !== schema) {
    throw new DatabaseUnusable(
      `The database URL asks for schema "${wanted}", but its user works in "${schema}". Set that user's search_path.`,
    );
  }
  return schema;
}

async function factsOf(client: pg.ClientBase): Promise<Facts> {
  try {
    const { rows } = await client.query<Facts>(
      `SELECT current_schema() AS schema, current_setting('server_encoding') AS encoding,
              current_setting('transaction_read_only')::boolean AS "readOnly"`,
    );
    if (!rows[0]) throw new Error('it gave no row');
    return rows[0];
  } catch (error) {
    throw new DatabaseUnusable(`The database does not answer: ${reasonOf(error)}.`);
  }
}
