import type { LoggedEvent } from '../../engine/game/events.ts';
import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';

export interface EventRange {
  readonly id: string;
  /** Nothing is read from a stream that starts with any other type of event. */
  readonly firstEvent: string;
  readonly after: number;
  readonly upTo?: number | undefined;
}

const LAST_SEQ = 2 ** 31 - 1;

/** Postgres writes the rows as one JSON text, which is far quicker to parse than as many rows. */
export async function readEvents(
  db: Queries,
  { id, firstEvent, after, upTo = LAST_SEQ }: EventRange,
): Promise<LoggedEvent[]> {
  const stream = Prisma.sql`stream_key(${id})`;
  const [row] = await db.$queryRaw<{ events: string | null }[]>`
    SELECT json_agg(e ORDER BY seq)::text AS events
    FROM (
      SELECT seq, type, to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS at, data,
        encode(sealed, 'hex') AS sealed, secret, encode(hash, 'hex') AS hash
      FROM event
      WHERE stream_id = ${stream} AND seq > ${after} AND seq <= ${Math.min(upTo, LAST_SEQ)}
        AND (SELECT type FROM event WHERE stream_id = ${stream} AND seq = 1) = ${firstEvent}
    ) e`;
  return JSON.parse(row?.events ?? '[]') as LoggedEvent[];
}

/** A column of the last event of the stream whose key is `stream`. */
export function ofLastEvent(column: Prisma.Sql, stream: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(SELECT ${column} FROM event WHERE stream_id = ${stream} ORDER BY seq DESC LIMIT 1)`;
}

/** The hash of the last event of the stream whose id is in the outer query's column `id`. */
export const LAST_HASH = ofLastEvent(Prisma.sql`encode(hash, 'hex')`, Prisma.sql`stream_key(id)`);

/** The hash of each stream's last event. */
export function readHashes(
  db: Queries,
  ids: readonly string[],
): Promise<{ id: string; hash: string | null }[]> {
  return db.$queryRaw`SELECT id, ${LAST_HASH} AS hash FROM unnest(${ids}::text[]) AS id`;
}

/** Every seed that each of some games has had, in no order. */
export async function readSeeds(db: Queries, ids: string[]): Promise<Map<string, string[]>> {
  const seeds = new Map<string, string[]>();
  for (const { streamId, seed } of await db.seed.findMany({ where: { streamId: { in: ids } } }))
    seeds.set(streamId, [...(seeds.get(streamId) ?? []), seed]);
  return seeds;
}

/** True when the log can be read. */
export function answers(db: Queries): Promise<boolean> {
  return db.$queryRaw`SELECT FROM event LIMIT 0`.then(
    () => true,
    () => false,
  );
}
