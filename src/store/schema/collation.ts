import type pg from 'pg';

/** Every text column that is an id or is in an index, unless the whole database sorts by bytes already. */
const ALTERATIONS = `
  SELECT format('ALTER TABLE %s %s', t.oid::regclass,
    string_agg(format('ALTER COLUMN %I TYPE text COLLATE "C"', a.attname), ', ')) AS statement
  FROM pg_class t JOIN pg_attribute a ON a.attrelid = t.oid, pg_database d
  WHERE t.relname = ANY ($1::name[]) AND t.relkind = 'r' AND pg_has_role(t.relowner, 'USAGE')
    AND t.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND a.atttypid = 'text'::regtype AND NOT a.attisdropped
    AND a.attcollation = (SELECT oid FROM pg_collation WHERE collname = 'default')
    AND (a.attname ~ '(^|_)id$'
      OR EXISTS (SELECT FROM pg_index WHERE indrelid = t.oid AND a.attnum = ANY (indkey)))
    AND d.datname = current_database()
    AND (d.datcollate !~* '^(C|POSIX|C\\.UTF-?8)$' OR to_jsonb(d) ->> 'datlocprovider' = 'i')
  GROUP BY t.oid ORDER BY t.oid`;

/**
 * Makes the keys of the tables in `names` sort by bytes. Ids are in order of time only then: to a Danish database,
 * "aa" is one letter, which comes after "z". It is the columns that change, so that their indexes still serve lists.
 */
export async function sortKeysByBytes(client: pg.ClientBase, names: readonly string[]): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(ALTERATIONS, [names]);
  for (const { statement } of rows) await client.query(statement);
}
