import type { Queries } from '../database.ts';

const MINUTE = 60_000;

export interface RateCount {
  readonly startedAt: Date;
  readonly spent: number;
}

/** Adds one to a count, which starts again after a minute. */
export async function spendRate(db: Queries, id: string, now: Date): Promise<RateCount> {
  const [time, stale] = [now.toISOString(), new Date(now.getTime() - MINUTE).toISOString()];
  const [count] = await db.$queryRaw<[RateCount]>`
    INSERT INTO rate_count AS r (id, started_at, spent) VALUES (${id}, ${time}::timestamptz, 1)
    ON CONFLICT (id) DO UPDATE SET
      started_at = CASE WHEN r.started_at <= ${stale}::timestamptz THEN excluded.started_at ELSE r.started_at END,
      spent = CASE WHEN r.started_at <= ${stale}::timestamptz THEN 1 ELSE r.spent + 1 END
    RETURNING started_at AS "startedAt", spent`;
  return count;
}

export async function sweepRateCounts(db: Queries, now: Date): Promise<void> {
  await db.rateCount.deleteMany({ where: { startedAt: { lt: new Date(now.getTime() - MINUTE) } } });
}
