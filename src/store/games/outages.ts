import type { Queries } from '../database.ts';

/** A time during which the service could not take a move. Outages may overlap. */
export interface Outage {
  readonly startedAt: Date;
  readonly endedAt: Date;
}

interface Beat {
  readonly at: Date;
  readonly toleranceMs: number;
  readonly failingSince: Date | undefined;
  /** For the outage, if the beat ends one. */
  readonly outageId: string;
}

/** The function is in `beat.sql`. */
export async function beat(db: Queries, { at, toleranceMs, failingSince, outageId }: Beat): Promise<void> {
  await db.$executeRaw`
    SELECT beat(${at.toISOString()}::timestamptz, make_interval(secs => ${toleranceMs / 1000}),
      ${failingSince?.toISOString() ?? null}::timestamptz, ${outageId})`;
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
    WHERE EXISTS (SELECT FROM job WHERE kind = 'timeout')`;
}

/** The outages that ended after `since`, earliest first. A silence that no beat has ended yet counts up to `now`. */
export function readOutages(db: Queries, since: Date, now: Date, toleranceMs: number): Promise<Outage[]> {
  return db.$queryRaw`
    SELECT started_at AS "startedAt", ended_at AS "endedAt"
    FROM outage WHERE ended_at > ${since.toISOString()}::timestamptz
    UNION ALL
    SELECT alive, moment FROM last_alive() AS alive, CAST(${now.toISOString()} AS timestamptz) AS moment
    WHERE moment - alive > make_interval(secs => ${toleranceMs / 1000})
    ORDER BY 1`;
}

export async function sweepOutages(db: Queries, endedBefore: Date): Promise<void> {
  await db.outage.deleteMany({ where: { endedAt: { lt: endedBefore } } });
}
