import { randomBytes } from 'node:crypto';
import type { Database, Queries } from '../database.ts';
import { ofLastEvent } from '../log/events.ts';
import { Prisma } from '../generated/client.ts';
import { fetchPages, inBulk, inSnapshot, pagesOf } from './bulk.ts';
import { readStreams, type Stream } from './streams.ts';
import { rowsQuery, type Carried } from './tables.ts';

/** The installation as it stood at one moment. Each table, and the streams, can be read once. */
export interface Snapshot {
  /** For what is never changed once it is stored, such as seeds. It may also see what came later. */
  readonly db: Queries;
  rows(table: Carried): AsyncIterable<Record<string, unknown>[]>;
  streams(): AsyncIterable<Stream[]>;
}

interface Head {
  readonly id: string;
  readonly seq: number;
}

/** Each stream's last `seq`, in the order of `readStreams`. It steps through the index, and reads no other event. */
const HEADS = Prisma.sql`
  WITH RECURSIVE stream AS (
    SELECT (SELECT stream_id FROM event ORDER BY stream_id LIMIT 1) AS id
    UNION ALL
    SELECT (SELECT stream_id FROM event WHERE stream_id > id ORDER BY stream_id LIMIT 1) FROM stream WHERE id IS NOT NULL
  )
  SELECT json_build_object('id', id, 'seq', seq) AS item
  FROM (SELECT id, ${ofLastEvent(Prisma.sql`seq`, Prisma.sql`id`)} AS seq FROM stream) heads
  WHERE seq IS NOT NULL ORDER BY id`;

/** However slowly `work` reads, play goes on meanwhile. */
export function withSnapshot<Value>(
  database: Database,
  tables: readonly Carried[],
  work: (snapshot: Snapshot) => Promise<Value>,
): Promise<Value> {
  if (database.kind === 'embedded') return withHeldCursors(database, tables, work);
  return inSnapshot(database, (db) =>
    work({
      db,
      rows: (table) => pagesOf(db, rowsQuery(table), pageSizeOf(table)),
      streams: () => readStreams(db),
    }),
  );
}

function pageSizeOf(table: Carried): number {
  return table === 'scenario' ? 20 : 2000;
}

/**
 * The embedded database has one session, so a long transaction would stop the service. A short one copies the
 * tables into cursors that outlast it. Events never change, so of them it keeps only where each stream ended.
 */
async function withHeldCursors<Value>(
  database: Database,
  tables: readonly Carried[],
  work: (snapshot: Snapshot) => Promise<Value>,
): Promise<Value> {
  const prefix = `snapshot_${randomBytes(8).toString('hex')}`;
  const queries = new Map([
    ...tables.map((table) => [table, rowsQuery(table)] as const),
    ['heads', HEADS] as const,
  ]);
  await inBulk(database, async (db) => {
    for (const [name, query] of queries) {
      await db.$executeRaw`DECLARE ${Prisma.raw(`${prefix}_${name}`)} NO SCROLL CURSOR WITH HOLD
        FOR SELECT item::text FROM (${query}) items`;
    }
  });
  const db = database.prisma;
  try {
    return await work({
      db,
      rows: (table) => fetchPages(db, `${prefix}_${table}`, pageSizeOf(table)),
      streams: () => cutAt(readStreams(db), eachOf(fetchPages<Head>(db, `${prefix}_heads`, 2000))),
    });
  } finally {
    // The upkeep closes any that this cannot.
    for (const name of queries.keys())
      await db.$executeRaw`CLOSE ${Prisma.raw(`${prefix}_${name}`)}`.catch(() => undefined);
  }
}

/** Leaves out the streams and the events that came after the heads were read. */
async function* cutAt(
  pages: AsyncIterable<Stream[]>,
  heads: AsyncGenerator<Head, void>,
): AsyncGenerator<Stream[]> {
  let head = (await heads.next()).value;
  for await (const page of pages) {
    const streams: Stream[] = [];
    for (const { id, events } of page) {
      if (!head || id !== head.id) continue;
      const last = head.seq;
      streams.push({ id, events: events.filter(({ seq }) => seq <= last) });
      head = (await heads.next()).value;
    }
    if (streams.length > 0) yield streams;
    if (!head) return;
  }
  if (head) throw new Error(`Stream ${head.id} was there when the export began, and cannot be read.`);
}

async function* eachOf<Item>(pages: AsyncIterable<Item[]>): AsyncGenerator<Item, void> {
  for await (const page of pages) yield* page;
}
