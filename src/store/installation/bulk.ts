import type { Database, Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';

/** The longest that a timer can be set for. */
const NO_LIMIT = 2 ** 31 - 1;

/** A transaction that takes as long as it needs. */
export function inBulk<Value>(database: Database, work: (db: Queries) => Promise<Value>): Promise<Value> {
  return database.prisma.$transaction(work, { timeout: NO_LIMIT, isolationLevel: 'ReadCommitted' });
}

/** Reads the database as it stood at one moment, and holds up no writer. */
export function inSnapshot<Value>(database: Database, work: (db: Queries) => Promise<Value>): Promise<Value> {
  return database.prisma.$transaction(work, { timeout: NO_LIMIT, isolationLevel: 'RepeatableRead' });
}

/**
 * Reads a query's one JSON column, `item`, a page at a time. It uses a cursor, so it needs a transaction, and only
 * one may run in it at a time.
 */
export async function* pagesOf<Item>(db: Queries, query: Prisma.Sql, size: number): AsyncGenerator<Item[]> {
  await db.$executeRaw`DECLARE pages NO SCROLL CURSOR FOR SELECT item::text FROM (${query}) items`;
  yield* fetchPages<Item>(db, 'pages', size);
  await db.$executeRaw`CLOSE pages`;
}

/** Reads what is left in a cursor whose one column, `item`, is JSON text. */
export async function* fetchPages<Item>(db: Queries, cursor: string, size: number): AsyncGenerator<Item[]> {
  for (;;) {
    const rows = await db.$queryRaw<{ item: string }[]>`FETCH ${Prisma.raw(`${size} FROM ${cursor}`)}`;
    if (rows.length === 0) return;
    yield rows.map(({ item }) => JSON.parse(item) as Item);
  }
}

/** A time column, as `toISOString` writes it. */
export function isoTime(column: string): string {
  return `to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
