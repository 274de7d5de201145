import type { ChainFlaw } from '../../../engine/record/chain.ts';
import type { Database, Queries } from '../../../store/database.ts';
import {
  inReadOnly,
  readAwaitingRating,
  readDerivedRows,
  readStrayRows,
  type StoredRow,
} from '../../../store/installation/audit.ts';
import { countStreams, readStreams, type Stream } from '../../../store/installation/streams.ts';
import { readSeeds } from '../../../store/log/events.ts';
import type { Progress } from '../../progress.ts';
import { resultsOf } from '../../ratings/results.ts';
import { caughtUp, folded, listRowsOf } from '../lists.ts';
import type { Derived } from '../rebuild.ts';
import { isCompetition, seedOf, sentenceOn, wrongSeed } from '../soundness.ts';
import { compareRows, type Difference } from './differences.ts';
import { flawInLog } from './log.ts';
import { auditRatings } from './ratings.ts';

export type { Difference };

export interface AuditReport extends Derived {
  readonly verdict: 'sound' | 'unsound';
  /** Games and competitions whose latest results a job has yet to rate. That is no fault. */
  readonly awaitingRating: number;
  /** How many differences there are in each table that has any. */
  readonly differing: Readonly<Record<string, number>>;
  /** The first `MOST_NAMED` in each table. */
  readonly differences: readonly Difference[];
}

const MOST_NAMED = 100;

/** A stream, and all that was stored beside it at the same moment. */
interface Stored {
  readonly stream: Stream;
  readonly seed: string | null;
  readonly rows: readonly StoredRow[];
  readonly awaitsRating: boolean;
}

/**
 * Checks every chain, every game and competition against its rules, and every derived table, and writes nothing.
 * Each few streams are read in a short snapshot of their own, since one long one would hold up the embedded database.
 */
export async function auditInstallation(database: Database, progress: Progress): Promise<AuditReport> {
  const { prisma } = database;
  const counts = { games: 0, competitions: 0, events: 0, awaitingRating: 0 };
  const differing: Record<string, number> = {};
  const differences: Difference[] = [];
  function found(more: readonly Difference[]): void {
    for (const difference of more) {
      const count = (differing[difference.table] ?? 0) + 1;
      differing[difference.table] = count;
      if (count <= MOST_NAMED) differences.push(difference);
    }
  }

  const total = await countStreams(prisma);
  for await (const page of readStreams(prisma)) {
    for (const stored of await inReadOnly(database, (db) => readStored(db, page))) {
      found(await differencesIn(prisma, stored));
      counts[isCompetition(stored.stream) ? 'competitions' : 'games'] += 1;
      counts.events += stored.stream.events.length;
      counts.awaitingRating += Number(stored.awaitsRating);
      progress('Checking games and competitions', counts.games + counts.competitions, total);
    }
  }
  for (const { table, stream, row } of await inReadOnly(database, readStrayRows))
    found(compareRows(table, stream, [row], []));
  const ratedResults = await inReadOnly(database, (db) => auditRatings(db, found, progress));
  return {
    verdict: differences.length === 0 ? 'sound' : 'unsound',
    ...counts,
    ratedResults,
    differing,
    differences,
  };
}

async function readStored(db: Queries, page: readonly Stream[]): Promise<Stored[]> {
  const ids = page.map(({ id }) => id);
  const streams = await caughtUp(db, page);
  const seeds = await readSeeds(db, ids);
  const awaiting = await readAwaitingRating(db, ids);
  const rows = new Map(ids.map((id): [string, StoredRow[]] => [id, []]));
  for (const row of await readDerivedRows(db, ids)) rows.get(row.stream)?.push(row);
  return streams.map((stream) => ({
    stream,
    seed: seedOf(stream, seeds.get(stream.id)),
    rows: rows.get(stream.id) ?? [],
    awaitsRating: awaiting.has(stream.id),
  }));
}

async function differencesIn(
  db: Queries,
  { stream, seed, rows, awaitsRating }: Stored,
): Promise<Difference[]> {
  const named = (table: string, flaw: ChainFlaw | undefined): Difference[] =>
    flaw ? [{ table, stream: stream.id, seq: flaw.seq, text: sentenceOn(stream, flaw) }] : [];
  const unseeded = wrongSeed(stream, seed);
  const broken = await flawInLog(db, stream, unseeded ? null : seed);
  // Nothing can be derived from a broken log.
  if (broken) return named('event', broken);

  const whole = folded(stream);
  const wanted = { ...listRowsOf(whole), ...(!awaitsRating && { rating_step: resultsOf(whole.state) }) };
  return [
    ...named('seed', unseeded),
    ...Object.entries(wanted).flatMap(([table, should]) => {
      const stored = rows.filter((each) => each.table === table).map(({ row }) => row);
      return compareRows(table, stream.id, stored, should);
    }),
  ];
}
