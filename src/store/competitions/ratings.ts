import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { isoTime } from '../installation/bulk.ts';
import { json } from '../json.ts';
import { visibleTo } from '../games/listings.ts';

/** A rated result. Of its two players, `playerId` is the one whose id sorts first, and `score` is theirs. */
export interface ResultRow {
  readonly position: string;
  readonly streamId: string;
  readonly matchId: string | null;
  readonly playerId: string;
  readonly opponentId: string;
  readonly score: number;
}

interface RatingColumns {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** A result, and where it left both of its players. */
export interface StepRow extends ResultRow, RatingColumns {
  readonly opponentRating: number;
  readonly opponentDeviation: number;
  readonly opponentVolatility: number;
}

/** A step as one of its players sees it, with their own score and rating. */
export interface HistoryRow extends Omit<ResultRow, 'playerId'>, RatingColumns {}

/** A player's rating after their latest result, and their record. */
export interface LatestRating extends RatingColumns {
  readonly playerId: string;
  /** When that result finished. */
  readonly playedAt: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface RatingRow extends LatestRating {
  /** As of `playedAt`. */
  readonly provisional: boolean;
  /** When it becomes provisional, unless they play again. */
  readonly settledUntil: string;
}

const LATEST_COLUMNS = Prisma.sql`player_id AS "playerId", rating, deviation, volatility, won, drawn, lost,
  ${Prisma.raw(isoTime('played_at'))} AS "playedAt"`;

/** Keeps a statement well within a server's time limit, however many results there are. */
export const STEPS_A_STATEMENT = 5000;

export const RESULT_COLUMNS = Prisma.sql`position, stream_id AS "streamId", match_id AS "matchId",
  player_id AS "playerId", opponent_id AS "opponentId", score`;

/** A player's last `count` steps among those that meet `condition`, as `HistoryRow`s, newest first. */
function latestSteps(player: Prisma.Sql, count: number, condition = Prisma.sql`true`): Prisma.Sql {
  const newest = Prisma.sql`ORDER BY position DESC LIMIT ${count}`;
  return Prisma.sql`
    (SELECT position, stream_id AS "streamId", match_id AS "matchId", opponent_id AS "opponentId", score,
        rating, deviation, volatility
      FROM rating_step s WHERE player_id = ${player} AND ${condition} ${newest})
    UNION ALL
    (SELECT position, stream_id, match_id, player_id, 1 - score, opponent_rating, opponent_deviation, opponent_volatility
      FROM rating_step s WHERE opponent_id = ${player} AND ${condition} ${newest})
    ${newest}`;
}

/**
 * Every rating can depend on every earlier result, so they have one writer at a time. Readers do not wait. The lock
 * lasts until the transaction ends, which Postgres sees to if the instance that holds it goes silent.
 */
export async function lockRatings(db: Queries): Promise<void> {
  await db.$executeRaw`
    SELECT pg_advisory_xact_lock(hashtextextended('ratings of ' || current_schema(), 0)),
      set_config('idle_in_transaction_session_timeout', '60s', true)`;
}

/** Deletes a stream's rating jobs for its events up to `seq`, and gives the position that each starts from. */
export function takeRatingJobs(
  db: Queries,
  streamId: string,
  seq: number,
): Promise<{ id: string; from: string }[]> {
  return db.$queryRaw`
    DELETE FROM job WHERE kind = 'rate' AND payload->>'streamId' = ${streamId} AND (payload->>'seq')::int <= ${seq}
    RETURNING id, payload->>'from' AS "from"`;
}

/** Deletes the steps from the position `from` on, and gives their results. */
export async function takeResultsFrom(db: Queries, from: string): Promise<ResultRow[]> {
  const taken: ResultRow[] = [];
  for (let start = from; ;) {
    const [{ text }] = await db.$queryRaw<[{ text: string | null }]>`
      SELECT json_agg(r ORDER BY position)::text AS text FROM (
        SELECT ${RESULT_COLUMNS} FROM rating_step WHERE position >= ${start} ORDER BY position LIMIT ${STEPS_A_STATEMENT}
      ) r`;
    const page = JSON.parse(text ?? '[]') as ResultRow[];
    const last = page.at(-1);
    if (!last) return taken;
    await db.$executeRaw`DELETE FROM rating_step WHERE position BETWEEN ${start} AND ${last.position}`;
    taken.push(...page);
    start = last.position;
  }
}

/** For each of these players who has a step, their rating after the last one, and their record as it is stored. */
export function readLatestRatings(db: Queries, playerIds: readonly string[]): Promise<LatestRating[]> {
  return db.$queryRaw`
    SELECT id AS "playerId", rating, deviation, volatility, won, drawn, lost, split_part(position, '_', 1) AS "playedAt"
    FROM unnest(${playerIds}::text[]) AS id,
    LATERAL (${latestSteps(Prisma.sql`id`, 1)}) latest,
    LATERAL (SELECT won, drawn, lost FROM rating WHERE player_id = id LIMIT 1) record`;
}

/** The time up to which results were rated with no regard to idleness. It is empty if none were. */
export async function readCutover(db: Queries): Promise<string> {
  return (await db.ratingCutover.findFirst())?.at.toISOString() ?? '';
}

export async function addSteps(db: Queries, steps: readonly StepRow[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO rating_step (position, stream_id, match_id, player_id, opponent_id, score, rating, deviation, volatility,
      opponent_rating, opponent_deviation, opponent_volatility)
    SELECT * FROM json_to_recordset(${json(steps)}) AS s(position text, "streamId" text, "matchId" text,
      "playerId" text, "opponentId" text, score float8, rating float8, deviation float8, volatility float8,
      "opponentRating" float8, "opponentDeviation" float8, "opponentVolatility" float8)`;
}

/** Replaces these players' ratings. One who is not in `ratings` is left with none. */
export async function replaceRatings(
  db: Queries,
  playerIds: readonly string[],
  ratings: readonly RatingRow[],
): Promise<void> {
  await db.$executeRaw`DELETE FROM rating WHERE player_id = ANY (${playerIds}::text[])`;
  await db.$executeRaw`
    INSERT INTO rating (player_id, rating, deviation, volatility, provisional, won, drawn, lost, played_at, settled_until)
    SELECT * FROM json_to_recordset(${json(ratings)}) AS r("playerId" text, rating float8, deviation float8,
      volatility float8, provisional boolean, won int, drawn int, lost int, "playedAt" timestamptz, "settledUntil" timestamptz)`;
}

export async function clearRatings(db: Queries): Promise<void> {
  await db.ratingStep.deleteMany();
  await db.rating.deleteMany();
}

interface HistoryFilter {
  readonly playerId: string;
  readonly viewer: string | null;
  readonly before?: string | undefined;
}

/** Leaves out the games that `viewer` may not see. A competition's matches are public. */
function historyOf({ playerId, viewer, before }: HistoryFilter, count: number): Prisma.Sql {
  const condition = Prisma.sql`
    (match_id IS NOT NULL OR (SELECT ${visibleTo(viewer)} FROM game_listing g WHERE g.id = s.stream_id))
    ${before === undefined ? Prisma.empty : Prisma.sql`AND position < ${before}`}`;
  return latestSteps(Prisma.sql`${playerId}`, count, condition);
}

/** Newest first. */
export function listHistory(db: Queries, filter: HistoryFilter, count: number): Promise<HistoryRow[]> {
  return db.$queryRaw`${historyOf(filter, count)}`;
}

/** A player's rating and their latest steps, oldest first. It is one statement, so no correction comes between them. */
export async function readRatingWithHistory(
  db: Queries,
  filter: HistoryFilter,
  count: number,
): Promise<{ rating: LatestRating | null; history: HistoryRow[] }> {
  const [{ rating, history }] = await db.$queryRaw<
    [{ rating: LatestRating | null; history: HistoryRow[] | null }]
  >`
    SELECT (SELECT to_json(r) FROM (SELECT ${LATEST_COLUMNS} FROM rating WHERE player_id = ${filter.playerId}) r) AS rating,
      (SELECT json_agg(h ORDER BY position) FROM (${historyOf(filter, count)}) h) AS history`;
  return { rating, history: history ?? [] };
}

/** Ratings that are not provisional `now`, highest first, without those of erased players. */
export function listLeaders(
  db: Queries,
  after: Pick<RatingRow, 'rating' | 'playerId'> | undefined,
  count: number,
  now: Date,
): Promise<(LatestRating & { name: string })[]> {
  const { rating, playerId } = after ?? { rating: Number.MAX_VALUE, playerId: '' };
  return db.$queryRaw`
    SELECT name, ${LATEST_COLUMNS}
    FROM rating JOIN player ON id = player_id
    WHERE provisional = false AND settled_until > ${now.toISOString()}::timestamptz
      AND name IS NOT NULL AND suspended_at IS NULL
      AND (rating, player_id) < (${String(rating)}::float8, ${playerId})
    ORDER BY rating DESC, player_id DESC LIMIT ${count}`;
}
