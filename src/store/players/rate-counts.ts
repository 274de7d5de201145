import type { Queries } from '../database.ts';

export interface RateCount {
  readonly endsAt: Date;
  readonly spent: number;
}

/** Adds to a count, and gives its total. If there is none, or it has ended, this starts one that lasts until `endsAt`. */
export async function spendRate(
  db: Queries,
  id: string,
  now: Date,
  { endsAt, spent }: RateCount,
): Promise<RateCount> {
  const time = now.toISOString();
  const [count] = await db.$queryRaw<[RateCount]>`
    INSERT INTO rate_count AS r (id, ends_at, spent) VALUES (${id}, ${endsAt.toISOString()}::timestamptz, ${spent}::bigint)
    ON CONFLICT (id) DO UPDATE SET
      ends_at = CASE WHEN r.ends_at <= ${time}::timestamptz THEN excluded.ends_at ELSE r.ends_at END,
      spent = excluded.spent + CASE WHEN r.ends_at <= ${time}::timestamptz THEN 0 ELSE r.spent END
    RETURNING ends_at AS "endsAt", spent::float8`;
  return count;
}

export async function sweepRateCounts(db: Queries, now: Date): Promise<void> {
  await db.rateCount.deleteMany({ where: { endsAt: { lt: now } } });
}
