import type { Queries } from '../database.ts';

/** A time during which the service could not take a move. Outages may overlap. */
export interface Outage {
  readonly startedAt: Date;
  readonly endedAt: Date;
}

/** What one instance knows at some time. */
export interface Vantage {
  readonly at: Date;
  /** Its own last beat, which may not have been written. */
  readonly lastBeat: Date | undefined;
  /** A longer silence is an outage. */
  readonly toleranceMs: number;
}

interface Beat extends Vantage {
  readonly failingSince: Date | undefined;
  /** Write it even if the clocks do not need that yet. */
  readonly mustWrite: boolean;
  /** For the outage, if the beat ends one. */
  readonly outageId: string;
}

/** Gives how many milliseconds apart the clocks need beats, or null if none runs. The function is in `beat.sql`. */
export async function beat(
  db: Queries,
  { at, lastBeat, toleranceMs, failingSince, mustWrite, outageId }: Beat,
): Promise<number | null> {
  const [{ spacing }] = await db.$queryRaw<[{ spacing: number | null }]>`
    SELECT beat(${at.toISOString()}::timestamptz, ${lastBeat?.toISOString() ?? null}::timestamptz,
      make_interval(secs => ${toleranceMs / 1000}), ${failingSince?.toISOString() ?? null}::timestamptz,
      ${mustWrite}, ${outageId}) AS spacing`;
  return spacing;
}

/** Stops every instance's beats, until one of them finds that a move can be stored again. */
export async function markStorageFailing(db: Queries): Promise<void> {
  await db.$executeRaw`UPDATE heartbeat SET storage_failing = true WHERE NOT storage_failing`;
}

export async function requireDiskSpace(db: Queries): Promise<void> {
  await db.$executeRaw`SELECT require_disk_space()`;
}

/** It is kept only if a clock is running. */
export async function addOutage(db: Queries, id: string, { startedAt, endedAt }: Outage): Promise<void> {
  await db.$executeRaw`
    INSERT INTO outage (id, started_at, ended_at)
    SELECT ${id}, ${startedAt.toISOString()}::timestamptz, ${endedAt.toISOString()}::timestamptz
    WHERE EXISTS (SELECT FROM game_listing WHERE running_clock IS NOT NULL)`;
}

/** The outages that ended after `since`, earliest first. A silence that no beat has ended yet counts up to `at`. */
export function readOutages(
  db: Queries,
  since: Date,
  { at, lastBeat, toleranceMs }: Vantage,
): Promise<Outage[]> {
  return db.$queryRaw`
    SELECT started_at AS "startedAt", ended_at AS "endedAt"
    FROM outage WHERE ended_at > ${since.toISOString()}::timestamptz
    UNION ALL
    SELECT alive, moment
    FROM last_alive(${lastBeat?.toISOString() ?? null}::timestamptz) AS alive,
      CAST(${at.toISOString()} AS timestamptz) AS moment
    WHERE moment - alive > make_interval(secs => ${toleranceMs / 1000})
    ORDER BY 1`;
}

export async function sweepOutages(db: Queries, endedBefore: Date): Promise<void> {
  await db.outage.deleteMany({ where: { endedAt: { lt: endedBefore } } });
}
