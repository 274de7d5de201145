import type { Queries } from './database.ts';
import { json } from './json.ts';

export interface NewJob {
  /** Jobs are unique by id. Adding one again creates no second job, and only makes the existing one due. */
  readonly id: string;
  readonly kind: string;
  readonly payload: object;
  readonly runAt: string | null;
  /** A stream whose every append makes the job due. */
  readonly watches?: string;
}

export interface ClaimedJob {
  readonly id: string;
  readonly kind: string;
  readonly payload: unknown;
  readonly wakings: number;
  readonly failures: number;
}

export async function addJobs(db: Queries, jobs: readonly NewJob[]): Promise<void> {
  await db.$executeRaw`SELECT add_jobs(${json(jobs)})`;
}

export function claimJobs(
  db: Queries,
  wanted: readonly { kind: string; count: number }[],
  now: Date,
  leaseSeconds: number,
): Promise<ClaimedJob[]> {
  return db.$queryRaw`
    UPDATE job SET leased_until = now() + make_interval(secs => ${leaseSeconds})
    WHERE id = ANY (ARRAY(
      SELECT due.id
      FROM json_to_recordset(${json(wanted)}) AS wanted(kind text, count int),
      LATERAL (
        SELECT id FROM job
        WHERE kind = wanted.kind AND run_at <= ${now.toISOString()}::timestamptz
          AND (leased_until IS NULL OR leased_until < now())
        ORDER BY run_at LIMIT wanted.count FOR UPDATE SKIP LOCKED
      ) due))
    RETURNING id, kind, payload, wakings, failures`;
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

/** Deletes a finished job, unless it was woken while it ran. Then it is kept, and is still due. */
export async function finishJob(db: Queries, { id, wakings }: ClaimedJob): Promise<void> {
  const { count } = await db.job.deleteMany({ where: { id, wakings } });
  if (count === 0) await db.job.updateMany({ where: { id }, data: { leasedUntil: null } });
}

export async function postponeJob(
  db: Queries,
  job: ClaimedJob,
  runAt: Date | null,
  payload: unknown,
): Promise<void> {
  await db.$executeRaw`
    UPDATE job SET payload = ${json(payload)}, failures = 0, leased_until = NULL,
      run_at = CASE WHEN wakings = ${job.wakings} THEN ${runAt?.toISOString() ?? null}::timestamptz ELSE run_at END
    WHERE id = ${job.id}`;
}

export async function failJob(db: Queries, { id }: ClaimedJob, runAt: Date): Promise<void> {
  await db.job.updateMany({ where: { id }, data: { runAt, failures: { increment: 1 }, leasedUntil: null } });
}
