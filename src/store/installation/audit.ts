import type { Database, Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { RESULT_COLUMNS, type StepRow } from '../competitions/ratings.ts';
import { inSnapshot, pagesOf } from './bulk.ts';
import { LISTS } from './derived.ts';

/** A row of any table, under its columns' names in camel case. */
export type Row = Readonly<Record<string, unknown>>;

/** Reads the database as it stood at one moment, in a transaction that Postgres will let write nothing. */
export function inReadOnly<Value>(database: Database, work: (db: Queries) => Promise<Value>): Promise<Value> {
  return inSnapshot(database, async (db) => {
    await db.$executeRaw`SET TRANSACTION READ ONLY`;
    return work(db);
  });
}

function inCamelCase(row: object): Row {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      value,
    ]),
  );
}

/** Each derived table whose rows belong to one stream, and the column that names it. */
const STREAM_COLUMNS = [
  ...LISTS.map(({ table, stream }) => ({ table, stream })),
  { table: Prisma.raw('rating_step'), stream: Prisma.raw('stream_id') },
];

export interface StoredRow {
  readonly table: string;
  readonly stream: string;
  readonly row: Row;
}

async function readWhere(db: Queries, condition: (stream: Prisma.Sql) => Prisma.Sql): Promise<StoredRow[]> {
  const selects = STREAM_COLUMNS.map(
    ({ table, stream }) => Prisma.sql`
      SELECT ${table.text}::text AS "table", t.${stream} AS stream, to_json(t) AS "row"
      FROM ${table} t WHERE ${condition(Prisma.sql`t.${stream}`)}`,
  );
  const [found] = await db.$queryRaw<{ rows: string | null }[]>`
    SELECT json_agg(r)::text AS rows FROM (${Prisma.join(selects, ' UNION ALL ')}) r`;
  const rows = JSON.parse(found?.rows ?? '[]') as StoredRow[];
  return rows.map((each) => ({ ...each, row: inCamelCase(each.row) }));
}

export function readDerivedRows(db: Queries, ids: readonly string[]): Promise<StoredRow[]> {
  return readWhere(db, (stream) => Prisma.sql`${stream} = ANY (${ids}::text[])`);
}

/** The derived rows of streams that have no events. */
export function readStrayRows(db: Queries): Promise<StoredRow[]> {
  return readWhere(
    db,
    (stream) => Prisma.sql`NOT EXISTS (SELECT FROM event WHERE stream_id = stream_key(${stream}))`,
  );
}

/** Those of these streams that a job has yet to rate. From the moment of a result until its rating, it has one. */
export async function readAwaitingRating(db: Queries, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ stream: string }[]>`
    SELECT stream FROM unnest(${ids}::text[]) AS stream
    WHERE EXISTS (SELECT FROM job WHERE id = 'game-ended:' || stream)
      OR EXISTS (SELECT FROM job WHERE kind = 'rate' AND payload->>'streamId' = stream)`;
  return new Set(rows.map(({ stream }) => stream));
}

/** Every step, in order of finishing. */
export function readAllSteps(db: Queries): AsyncIterable<StepRow[]> {
  const query = Prisma.sql`
    SELECT to_json(s) AS item
    FROM (
      SELECT ${RESULT_COLUMNS}, rating, deviation, volatility, opponent_rating AS "opponentRating",
        opponent_deviation AS "opponentDeviation", opponent_volatility AS "opponentVolatility"
      FROM rating_step
    ) s
    ORDER BY position`;
  return pagesOf(db, query, 5000);
}

export async function* readAllRatings(db: Queries): AsyncGenerator<Row[]> {
  for await (const rows of pagesOf<object>(db, Prisma.sql`SELECT to_json(r) AS item FROM rating r`, 5000))
    yield rows.map(inCamelCase);
}
