import { batched } from '../batch.ts';
import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { notHidden } from '../admin/hidden.ts';
import { json } from '../json.ts';

/** The audience of the feed. Every other audience is a player's id. */
export const PUBLIC = 'public';

/** The `stream` of a notice about its player's account, which has no stream of events. */
export const ACCOUNT = 'account';

/** A file of fixtures can bring 40,000 notices, which in one statement would stop the embedded database for seconds. */
export const NOTICES_A_STATEMENT = 200;

export interface NoticeBody {
  readonly type: string;
  /** The event that caused it. */
  readonly seq: number;
  readonly at: string;
}

/** A notice to commit. It replaces the audience's earlier one of the same stream, type and subject. */
export interface AddressedNotice<Body extends NoticeBody = NoticeBody> {
  /** Null for the public feed. */
  readonly playerId: string | null;
  readonly stream: string;
  readonly subject?: string | undefined;
  readonly notice: Body;
  readonly tags?: readonly string[];
}

export interface NoticeKey {
  readonly stream: string;
  readonly type: string;
  readonly subject: string;
}

export interface NoticeRow<Body> extends NoticeKey {
  readonly position: number;
  readonly body: Body;
  /** With its scenario's id added. */
  readonly tags: readonly (string | null)[];
  /** Those of its game, if it is about one. */
  readonly marks: readonly string[];
}

/** Keeps notices, and queues them for their players' webhooks, as an append does. */
export async function addNotices(db: Queries, notices: readonly AddressedNotice[]): Promise<void> {
  if (notices.length > 0) await db.$executeRaw`SELECT give_notices(${json(notices)})`;
}

/** Keeps those whose keys are free. No webhook is told. */
export async function addMissingNotices(db: Queries, notices: readonly AddressedNotice[]): Promise<void> {
  if (notices.length > 0)
    await db.$executeRaw`SELECT keep_notices(without_planned_turns(${json(notices)}), false)`;
}

export interface NoticeHead {
  /** The audience's last position, or 0. */
  readonly head: number;
  /** The last position that was deleted for its age, or 0. */
  readonly expired: number;
  /** Every position that is yet to be given is above this. */
  readonly reached: number;
}

export type NoticeNumberer = (audience: string) => Promise<NoticeHead>;

/** Gives positions to an audience's committed notices. Concurrent calls share one query. */
export function noticeNumberer(db: Queries): NoticeNumberer {
  return batched(async (audiences: readonly string[]) => {
    const [{ report }] = await db.$queryRaw<
      [{ report: { heads: Record<string, Omit<NoticeHead, 'reached'>>; now: number } }]
    >`
      SELECT number_notices(${[...new Set(audiences)]}::text[]) AS report`;
    return audiences.map((audience) => {
      const { head = 0, expired = 0 } = report.heads[audience] ?? {};
      return { head, expired, reached: Math.max(head, report.now) };
    });
  });
}

export interface NoticeFilter {
  readonly types?: readonly string[] | undefined;
  /** It must have them all. */
  readonly tags?: readonly string[] | undefined;
  /** It must have none of these marks. */
  readonly exclude?: readonly string[] | undefined;
}

export interface NoticeRange extends NoticeFilter {
  readonly audience: string;
  readonly after?: number | undefined;
  readonly upTo?: number | undefined;
  readonly keys?: readonly NoticeKey[] | undefined;
  readonly newestFirst?: boolean | undefined;
}

/** Notices that have positions, in order. Those about anything that is deleted or hidden are left out. */
export async function readNotices<Body>(
  db: Queries,
  { audience, after = 0, upTo, types, tags = [], exclude = [], keys, newestFirst }: NoticeRange,
  count: number,
): Promise<NoticeRow<Body>[]> {
  const { sql } = Prisma;
  const conditions = [
    sql`(body->>'gameId' <> '' OR stream = ${ACCOUNT} OR (SELECT true FROM competition_name WHERE competition_id = stream))`,
    notHidden(sql`stream`),
    upTo !== undefined && sql`position <= ${upTo}::bigint`,
    types !== undefined && sql`type = ANY (${types}::text[])`,
    tags.length > 0 && sql`tags @> ${tags}::text[]`,
    exclude.length > 0 && sql`NOT marks && ${exclude}::text[]`,
    keys !== undefined &&
      sql`(stream, type, subject) IN (
        SELECT * FROM json_to_recordset(${json(keys)}) AS k(stream text, type text, subject text))`,
  ].filter((condition) => condition !== false);
  const order = newestFirst ? sql`position DESC` : sql`position`;
  // As JSON, so that a position is a number, and not a bigint.
  const rows = await db.$queryRaw<{ item: NoticeRow<Body> }[]>`
    SELECT row_to_json(n) AS item FROM (
      SELECT stream_id AS stream, type, subject, position, body, game_marks(body->>'gameId') AS marks,
        CASE WHEN tags IS NULL THEN '{}' ELSE tags || (
          SELECT scenario_id FROM scenario_use u
          WHERE u.stream_id = notice.stream_id AND round IN (0, (body->>'round')::int) ORDER BY round DESC LIMIT 1
        ) END AS tags
      FROM notice WHERE audience = ${audience} AND position > ${after}::bigint
    ) n
    WHERE ${Prisma.join(conditions, ' AND ')} ORDER BY ${order} LIMIT ${count}`;
  return rows.map(({ item }) => item);
}

const SWEEP_AUDIENCES = 200;

/** Deletes some of the notices that were kept before a time, and says whether there may be more. */
export async function sweepNotices(db: Queries, before: Date): Promise<boolean> {
  const [{ swept }] = await db.$queryRaw<[{ swept: number }]>`
    SELECT expire_notices(${before.toISOString()}::timestamptz, ${SWEEP_AUDIENCES}::int) AS swept`;
  return swept === SWEEP_AUDIENCES;
}
