import type { LoggedEvent } from '../engine/events.ts';
import { batched } from './batch.ts';
import type { Queries } from './database.ts';
import { insertDeliveries, type AddressedNotice } from './deliveries.ts';
import { isConflict, isUnavailable } from './failures.ts';
import { Prisma, type PrismaClient } from './generated/client.ts';
import { insertJobs, type NewJob } from './jobs.ts';
import { json } from './json.ts';
import { upsertListings, upsertParticipants, type Listing, type Participant } from './listings.ts';
import type { RequestKey } from './request-keys.ts';

/** The rows that follow from some events, and are committed with them. */
export interface Consequences {
  readonly listing?: Listing;
  readonly participants?: readonly Participant[];
  readonly jobs?: readonly NewJob[];
  readonly notices?: readonly AddressedNotice[];
}

export interface Append extends Consequences {
  readonly id: string;
  /** The hash that these events follow. Nothing is stored unless it is the stream's last. */
  readonly previous: string | null;
  readonly at: string;
  readonly events: readonly LoggedEvent[];
  readonly key?: RequestKey | undefined;
  readonly seed?: string | undefined;
  /** More writes for the same commit. That takes a transaction of its own, which is several times slower. */
  readonly alongside?: ((db: Queries) => Promise<void>) | undefined;
}

export type Outcome = 'stored' | 'stored-with-jobs' | 'behind' | 'key-taken';

/** Stores all of an append or none, and resolves once it is durable. A stream has at most one under way. */
export type Appender = (append: Append) => Promise<Outcome>;

/** All the appends that are waiting share one statement, and so one commit. */
export function appender(prisma: PrismaClient): Appender {
  async function alone(append: Append): Promise<Outcome> {
    const { alongside } = append;
    const write = async (db: Queries): Promise<Outcome> => {
      const [outcome = 'behind'] = await store(db, [append]);
      if (outcome === 'stored' || outcome === 'stored-with-jobs') await alongside?.(db);
      return outcome;
    };
    try {
      return await (alongside ? prisma.$transaction(write) : write(prisma));
    } catch (error) {
      if (isConflict(error)) return 'behind';
      throw error;
    }
  }

  const together = batched<Append, Outcome>(async (appends) => {
    try {
      return await store(prisma, appends);
    } catch (error) {
      if (isUnavailable(error)) throw error;
      // One of them lost a race with another instance, or is at fault. It must fail no other.
      return appends.map(alone);
    }
  });
  return (append) => (append.alongside ? alone(append) : together(append));
}

const ACCEPTED = Prisma.sql`stream = ANY (ARRAY(SELECT stream FROM judged WHERE outcome = 'stored'))`;

async function store(db: Queries, appends: readonly Append[]): Promise<Outcome[]> {
  /** One part of the statement, which is left out when it has no rows. */
  const part = <Row>(
    rowsOf: (append: Append) => readonly Row[] | undefined,
    write: (rows: Row[], condition: Prisma.Sql) => Prisma.Sql,
  ): Prisma.Sql[] => {
    const rows = appends.flatMap(
      (append) => rowsOf(append)?.map((row) => ({ ...row, stream: append.id })) ?? [],
    );
    return rows.length === 0 ? [] : [write(rows, ACCEPTED)];
  };
  const writes = [
    ...part(({ events }) => events, insertEvents),
    ...part(({ seed }) => (seed === undefined ? [] : [{ seed }]), insertSeeds),
    ...part(({ listing }) => listing && [listing], upsertListings),
    ...part(({ participants }) => participants, upsertParticipants),
  ];
  const jobWrites = [
    Prisma.sql`
      UPDATE job SET run_at = LEAST(run_at, at), wakings = wakings + 1
      FROM judged WHERE watches = stream AND outcome = 'stored' AND watches = ANY (ARRAY(SELECT stream FROM judged))`,
    ...part(({ jobs }) => jobs, insertJobs),
    ...part(({ notices }) => notices, insertDeliveries),
  ];
  const heads = appends.map(({ id, previous, at, key }) => ({ stream: id, previous, at, ...key }));
  const name = (prefix: string, index: number): Prisma.Sql => Prisma.raw(`${prefix}${index}`);

  const rows = await db.$queryRaw<{ stream: string; outcome: Outcome }[]>`
    WITH judged AS MATERIALIZED (
      SELECT a.*, CASE
        WHEN (SELECT true FROM request_key WHERE caller = a.caller AND key = a.key) THEN 'key-taken'
        WHEN (SELECT hash FROM event WHERE stream_id = a.stream ORDER BY seq DESC LIMIT 1) IS DISTINCT FROM a.previous THEN 'behind'
        ELSE 'stored' END AS outcome
      FROM json_to_recordset(${json(heads)})
        AS a(stream text, previous text, at timestamptz, caller text, key text, fingerprint text, receipt json)
    ), keys AS (
      INSERT INTO request_key (caller, key, fingerprint, receipt, created_at)
      SELECT caller, key, fingerprint, receipt, at FROM judged WHERE outcome = 'stored' AND key IS NOT NULL
    ), ${Prisma.join([
      ...writes.map((write, index) => Prisma.sql`${name('write', index)} AS (${write})`),
      ...jobWrites.map((write, index) => Prisma.sql`${name('jobs', index)} AS (${write} RETURNING true)`),
    ])}
    SELECT stream, CASE
      WHEN outcome = 'stored' AND (${Prisma.join(
        jobWrites.map((_, index) => Prisma.sql`EXISTS (TABLE ${name('jobs', index)})`),
        ' OR ',
      )})
      THEN 'stored-with-jobs' ELSE outcome END AS outcome
    FROM judged`;
  const outcomes = new Map(rows.map(({ stream, outcome }) => [stream, outcome]));
  return appends.map(({ id }) => outcomes.get(id) ?? 'behind');
}

function insertEvents(rows: readonly LoggedEvent[], condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO event (stream_id, seq, type, at, data, sealed, secret, hash)
    SELECT * FROM json_to_recordset(${json(rows)})
      AS e(stream text, seq int, type text, at timestamptz, data json, sealed text, secret json, hash text)
    WHERE ${condition}`;
}

function insertSeeds(rows: readonly { seed: string }[], condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO seed (stream_id, seed)
    SELECT * FROM json_to_recordset(${json(rows)}) AS s(stream text, seed text) WHERE ${condition}`;
}
