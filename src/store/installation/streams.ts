import { NIL } from 'uuid';
import type { LoggedEvent } from '../../engine/game/events.ts';
import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { isoTime } from './bulk.ts';

/** A game or a competition, whole. */
export interface Stream {
  readonly id: string;
  readonly events: readonly LoggedEvent[];
}

const PAGE = 2000;

/** Reads every stream, a few at a time, so that memory use depends on the longest stream and not on the whole log. */
export async function* readStreams(db: Queries): AsyncGenerator<Stream[]> {
  let open: { id: string; events: LoggedEvent[] } | undefined;
  for (;;) {
    const page = await readPage(db, open?.id ?? NIL, open?.events.at(-1)?.seq ?? 0);
    const whole: Stream[] = [];
    for (const { id, ...event } of page) {
      if (open && open.id !== id) whole.push(open);
      if (open?.id !== id) open = { id, events: [] };
      open.events.push(event);
    }
    const isLast = page.length < PAGE;
    if (isLast && open) whole.push(open);
    if (whole.length > 0) yield whole;
    if (isLast) return;
  }
}

async function readPage(db: Queries, id: string, seq: number): Promise<(LoggedEvent & { id: string })[]> {
  const [row] = await db.$queryRaw<{ events: string | null }[]>`
    SELECT json_agg(e ORDER BY id, seq)::text AS events
    FROM (
      SELECT stream_id AS id, seq, type, ${Prisma.raw(isoTime('at'))} AS at, data,
        encode(sealed, 'hex') AS sealed, secret, encode(hash, 'hex') AS hash
      FROM event WHERE (stream_id, seq) > (${id}::uuid, ${seq})
      ORDER BY stream_id, seq LIMIT ${PAGE}
    ) e`;
  return JSON.parse(row?.events ?? '[]') as (LoggedEvent & { id: string })[];
}

export async function countStreams(db: Queries): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int AS count FROM event WHERE seq = 1`;
  return count;
}

/** Waits for the appends under way, and holds new ones until the transaction ends. Readers do not wait. */
export async function holdAppends(db: Queries): Promise<void> {
  // New appends block even while we are waiting for this lock, so it must time out before they do.
  await db.$executeRaw`SET LOCAL lock_timeout = '5s'`;
  await db.$executeRaw`LOCK TABLE event IN SHARE ROW EXCLUSIVE MODE`;
}
