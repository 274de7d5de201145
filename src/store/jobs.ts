import type { Queries } from './database.ts';
import { Prisma } from './generated/client.ts';
import { json } from './json.ts';

export interface NewJob {
  /** Jobs are unique by id. Adding one again creates no second job, and only makes the existing one due. */
  readonly id: string;
  readonly kind: string;
  readonly payload: object;
  readonly runAt: string | null;
  /** A stream whose every append makes the job due. */
  readonly watches?: string;
  /** The player whose share of the slots it uses. */
  readonly owner?: string;
}

export interface ClaimedJob {
  readonly id: string;
  readonly kind: string;
  readonly owner: string;
  readonly payload: unknown;
  readonly wakings: number;
  readonly failures: number;
}

export async function addJobs(db: Queries, jobs: readonly NewJob[]): Promise<void> {
  await db.$executeRaw`SELECT add_jobs(${json(jobs)})`;
}

/** Adds a job unless it is there already, or its owner has `most` of its kind. True if it was added. */
export async function addJobWithin(
  db: Queries,
  job: NewJob & { owner: string },
  most: number,
): Promise<boolean> {
  const { id, kind, payload, runAt, owner } = job;
  const added = await db.$executeRaw`
    INSERT INTO job (id, kind, payload, run_at, owner)
    SELECT ${id}, ${kind}, ${json(payload)}, ${runAt}::timestamptz, ${owner}
    WHERE (SELECT count(*) FROM job WHERE kind = ${kind} AND owner = ${owner}) < ${most}
    ON CONFLICT (id) DO NOTHING`;
  return added > 0;
}

/** What one instance has room for, of one kind of job. */
export interface Room {
  readonly kind: string;
  /** How many more may start. */
  readonly free: number;
  /** How many of those may go to an owner who already has one running. */
  readonly spare: number;
  /** The most that one owner may have running. */
  readonly share: number;
  /** How many each owner has running. */
  readonly running: Readonly<Record<string, number>>;
}

/** When the first job is due, even if it is running. This costs far less than `claimJobs` does to find nothing. */
export async function firstRunAt(db: Queries): Promise<Date | null> {
  const [{ first }] = await db.$queryRaw<[{ first: Date | null }]>`SELECT min(run_at) AS first FROM job`;
  return first;
}

/**
 * Leases due jobs. Each slot goes to the owner with the fewest running, and a tie is drawn by lot, since going by age
 * would put a newcomer behind every backlog. One owner's jobs start oldest first. The index is read from one owner to
 * the next, so a long backlog does not slow the query.
 */
export function claimJobs(
  db: Queries,
  rooms: readonly Room[],
  now: Date,
  leaseSeconds: number,
): Promise<ClaimedJob[]> {
  const isDue = Prisma.sql`run_at <= ${now.toISOString()}::timestamptz AND (leased_until IS NULL OR leased_until < now())`;
  return db.$queryRaw`
    WITH RECURSIVE room AS (
      SELECT * FROM json_to_recordset(${json(rooms)}) AS r(kind text, free int, spare int, share int, running json)
      WHERE free > 0
    ), waiting (kind, owner) AS (
      SELECT kind, (SELECT owner FROM job WHERE kind = room.kind AND ${isDue} ORDER BY owner LIMIT 1) FROM room
      UNION ALL
      SELECT kind, (
        SELECT owner FROM job WHERE kind = waiting.kind AND owner > waiting.owner AND ${isDue} ORDER BY owner LIMIT 1)
      FROM waiting WHERE owner IS NOT NULL
    ), queued AS (
      SELECT due.id, due.place, free, spare, row_number() OVER (PARTITION BY kind ORDER BY due.place, random()) AS turn
      FROM waiting JOIN room USING (kind),
      LATERAL (SELECT COALESCE((running->>waiting.owner)::int, 0) AS held) own,
      LATERAL (
        SELECT id, held + row_number() OVER (ORDER BY run_at) AS place FROM job
        WHERE kind = waiting.kind AND owner = waiting.owner AND ${isDue}
        ORDER BY run_at LIMIT LEAST(share - held, free)
      ) due
    )
    UPDATE job SET leased_until = now() + make_interval(secs => ${leaseSeconds})
    WHERE id = ANY (ARRAY(
      SELECT id FROM job
      WHERE id = ANY (ARRAY(SELECT id FROM queued WHERE turn <= CASE place WHEN 1 THEN free ELSE spare END)) AND ${isDue}
      FOR UPDATE SKIP LOCKED))
    RETURNING id, kind, owner, payload, wakings, failures`;
}

export async function renewLeases(
  db: Queries,
  jobs: readonly ClaimedJob[],
  leaseSeconds: number,
): Promise<void> {
  await db.$executeRaw`
    UPDATE job SET leased_until = now() + make_interval(secs => ${leaseSeconds})
    WHERE id IN (
      SELECT id FROM job WHERE id = ANY (${jobs.map(({ id }) => id)}::text[]) AND leased_until IS NOT NULL
      FOR UPDATE SKIP LOCKED)`;
}

/** True for a job that is waiting or running, and has not failed. */
export async function isJobPending(db: Queries, id: string): Promise<boolean> {
  const rows = await db.$queryRaw<unknown[]>`SELECT id FROM job WHERE id = ${id} AND failures = 0`;
  return rows.length > 0;
}

/** Deletes a finished job, unless it was woken while it ran. Then it is kept, at the back of the queue. */
export async function finishJob(db: Queries, { id, wakings }: ClaimedJob, now: Date): Promise<void> {
  const { count } = await db.job.deleteMany({ where: { id, wakings } });
  if (count === 0) await db.job.updateMany({ where: { id }, data: { runAt: now, leasedUntil: null } });
}

/** A job that was woken while it ran, as a bot is by its own move, goes to the back of the queue instead. */
export async function postponeJob(
  db: Queries,
  job: ClaimedJob,
  { runAt, payload = job.payload }: { readonly runAt: Date | null; readonly payload?: unknown },
  now: Date,
): Promise<void> {
  await db.$executeRaw`
    UPDATE job SET payload = ${json(payload)}, failures = 0, leased_until = NULL,
      run_at = CASE WHEN wakings = ${job.wakings} THEN ${runAt?.toISOString() ?? null}::timestamptz
        ELSE ${now.toISOString()}::timestamptz END
    WHERE id = ${job.id}`;
}

export async function failJob(db: Queries, { id }: ClaimedJob, runAt: Date): Promise<void> {
  await db.job.updateMany({ where: { id }, data: { runAt, failures: { increment: 1 }, leasedUntil: null } });
}
