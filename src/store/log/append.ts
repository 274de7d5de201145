import type { LoggedEvent } from '../../engine/game/events.ts';
import type { Queries } from '../database.ts';
import type { NewJob } from '../jobs.ts';
import type { Listing, Participant } from '../games/listings.ts';
import type { AddressedNotice } from '../notices/notices.ts';
import type { RequestKey } from './request-keys.ts';

/** The rows that follow from some events, and are committed with them. */
export interface RelatedRows {
  readonly listing?: Listing;
  readonly participants?: readonly Participant[];
  readonly jobs?: readonly NewJob[];
  readonly notices?: readonly AddressedNotice[];
}

export interface Append extends RelatedRows {
  readonly id: string;
  /** The hash that these events follow. Nothing is stored unless it is the stream's last. */
  readonly previous: string | null;
  readonly at: string;
  /** The player whose daily allowance these events count against. */
  readonly author?: string | null;
  readonly events: readonly LoggedEvent[];
  readonly key?: RequestKey | undefined;
  readonly seed?: string | undefined;
  /** More writes for the same commit. Such an append cannot be batched, so it is several times slower. */
  readonly alongside?: ((db: Queries) => Promise<void>) | undefined;
}

export type Outcome = 'stored' | 'stored-with-jobs' | 'behind' | 'key-taken';

/** Stores all of an append or none, and resolves once it is durable. A stream has at most one under way. */
export type Appender = (append: Append) => Promise<Outcome>;

export function isStored(outcome: Outcome): boolean {
  return outcome === 'stored' || outcome === 'stored-with-jobs';
}

export async function store(db: Queries, append: Append): Promise<Outcome> {
  const [outcome = 'behind'] = await storeTogether(db, [append]);
  return outcome;
}

/** What the function in `append-events.sql` answers. */
interface Report {
  readonly refused: readonly { stream: string; refusal: 'behind' | 'key-taken' }[];
  readonly jobsDue: boolean;
}

/** In one statement. It leaves `alongside` to its caller. */
export async function storeTogether(db: Queries, appends: readonly Append[]): Promise<Outcome[]> {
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
