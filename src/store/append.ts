import type { LoggedEvent } from '../engine/game/events.ts';
import { batched } from './batch.ts';
import type { Queries } from './database.ts';
import { isConflict, isUnavailable } from './failures.ts';
import type { PrismaClient } from './generated/client.ts';
import type { NewJob } from './jobs.ts';
import type { Listing, Participant } from './listings.ts';
import type { AddressedNotice } from './notice-log.ts';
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
  /** More writes for the same commit. Such an append cannot be batched, so it is several times slower. */
  readonly alongside?: ((db: Queries) => Promise<void>) | undefined;
}

export type Outcome = 'stored' | 'stored-with-jobs' | 'behind' | 'key-taken';

/** Stores all of an append or none, and resolves once it is durable. A stream has at most one under way. */
export type Appender = (append: Append) => Promise<Outcome>;

/** A longer append is sent in parts, in one transaction, since making its JSON at once would block other requests. */
const EVENTS_A_STATEMENT = 500;

/** Batches waiting appends into one statement, and so one commit. */
export function appender(prisma: PrismaClient): Appender {
  async function alone(append: Append): Promise<Outcome> {
    const { id, at, events, alongside } = append;
    const write = async (db: Queries): Promise<Outcome> => {
      const [outcome = 'behind'] = await store(db, [
        { ...append, events: events.slice(0, EVENTS_A_STATEMENT) },
      ]);
      if (outcome === 'behind' || outcome === 'key-taken') return outcome;
      for (let from = EVENTS_A_STATEMENT; from < events.length; from += EVENTS_A_STATEMENT) {
        const previous = events[from - 1]?.hash ?? null;
        await store(db, [{ id, at, previous, events: events.slice(from, from + EVENTS_A_STATEMENT) }]);
      }
      await alongside?.(db);
      return outcome;
    };
    try {
      return await (needsTransaction(append) ? prisma.$transaction(write) : write(prisma));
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
      // One of them lost a race with another instance, or is faulty. Retry each alone, so that it fails no other.
      return appends.map(alone);
    }
  });
  return (append) => (needsTransaction(append) ? alone(append) : together(append));
}

function needsTransaction({ alongside, events }: Append): boolean {
  return alongside !== undefined || events.length > EVENTS_A_STATEMENT;
}

/** What `append_events` answers. The function is in the migrations. */
interface Report {
  readonly refused: readonly { stream: string; refusal: 'behind' | 'key-taken' }[];
  readonly jobsDue: boolean;
}

async function store(db: Queries, appends: readonly Append[]): Promise<Outcome[]> {
  /** One table's rows. Each must name its stream. */
  function part(rowsOf: (append: Append) => readonly { stream: string }[]): string | null {
    const rows = appends.map(rowsOf).flat();
    return rows.length === 0 ? null : JSON.stringify(rows);
  }
  const [{ report }] = await db.$queryRaw<[{ report: Report }]>`
    SELECT append_events(
      heads => ${part(({ id, previous, at, key }) => [{ stream: id, previous, at, ...key }])},
      events => ${part(eventRows)},
      seeds => ${part(({ id, seed }) => (seed === undefined ? [] : [{ stream: id, seed }]))},
      listings => ${part(({ id, listing }) => marked(id, listing && [listing]))},
      participants => ${part(({ id, participants }) => marked(id, participants))},
      jobs => ${part(({ id, jobs }) => marked(id, jobs))},
      notices => ${part(({ id, notices }) => marked(id, notices))}
    ) AS report`;
  const refusals = new Map(report.refused.map(({ stream, refusal }) => [stream, refusal]));
  return appends.map(({ id }) => refusals.get(id) ?? (report.jobsDue ? 'stored-with-jobs' : 'stored'));
}

function marked(stream: string, rows: readonly object[] = []): { stream: string }[] {
  return rows.map((row) => ({ stream, ...row }));
}

/** Events are most of what is sent, so they are copied without a spread, and their nulls are left out. */
function eventRows({ id: stream, events }: Append): { stream: string }[] {
  return events.map(({ seq, type, at, data, sealed, secret, hash }) => ({
    stream,
    seq,
    type,
    at,
    data,
    sealed: sealed ?? undefined,
    secret: secret ?? undefined,
    hash,
  }));
}
