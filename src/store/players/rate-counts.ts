import type { Queries } from '../database.ts';
import { json } from '../json.ts';

export interface RateCount {
  readonly endsAt: Date;
  readonly spent: number;
}

/**
 * Adds to some counts by their ids, and gives their totals. A count that is new, or has ended, starts afresh and lasts
 * until `endsAt`. Writers take the ids in one order, so that they cannot deadlock.
 */
export function spendRates(
  db: Queries,
  spent: Readonly<Record<string, number>>,
  now: Date,
  endsAt: Date,
): Promise<RateCount[]> {
  const time = now.toISOString();
  return db.$queryRaw`
    INSERT INTO rate_count AS r (id, ends_at, spent)
    SELECT key, ${endsAt.toISOString()}::timestamptz, value::bigint FROM json_each_text(${json(spent)}) ORDER BY key
    ON CONFLICT (id) DO UPDATE SET
      ends_at = CASE WHEN r.ends_at <= ${time}::timestamptz THEN excluded.ends_at ELSE r.ends_at END,
      spent = excluded.spent + CASE WHEN r.ends_at <= ${time}::timestamptz THEN 0 ELSE r.spent END
    RETURNING ends_at AS "endsAt", spent::float8`;
}

/** `spendRates` for one count. */
export async function spendRate(
  db: Queries,
  id: string,
  now: Date,
  { endsAt, spent }: RateCount,
): Promise<RateCount> {
  const [count = { endsAt, spent }] = await spendRates(db, { [id]: spent }, now, endsAt);
  return count;
}

export async function sweepRateCounts(db: Queries, now: Date): Promise<void> {
  await db.rateCount.deleteMany({ where: { endsAt: { lt: now } } });
}
