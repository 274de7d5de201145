import type { Queries } from './database.ts';
import { Prisma } from './generated/client.ts';
import { json } from './json.ts';
import { visibleTo } from './listings.ts';

export interface StepRow {
  readonly position: string;
  readonly playerId: string;
  readonly streamId: string;
  readonly matchId: string | null;
  readonly opponentId: string;
  readonly score: number;
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface RatingRow extends Pick<StepRow, 'playerId' | 'rating' | 'deviation' | 'volatility'> {
  readonly provisional: boolean;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

const STEPS_PER_STATEMENT = 10_000;
const STEP_COLUMNS = Prisma.sql`position, player_id AS "playerId", stream_id AS "streamId", match_id AS "matchId",
  opponent_id AS "opponentId", score, rating, deviation, volatility`;

/** Every rating can depend on every earlier result, so they have one writer at a time. Readers do not wait. */
export async function lockRatings(db: Queries): Promise<void> {
  await db.$executeRaw`LOCK TABLE rating_step IN EXCLUSIVE MODE`;
}

/** The first steps from `position` on, in order. */
export function readStepsFrom(db: Queries, position: string, count: number): Promise<StepRow[]> {
  return db.$queryRaw`
    SELECT ${STEP_COLUMNS} FROM rating_step WHERE position >= ${position} ORDER BY position LIMIT ${count}`;
}

export async function deleteSteps(db: Queries, from: string, to: string): Promise<void> {
  await db.$executeRaw`DELETE FROM rating_step WHERE position BETWEEN ${from} AND ${to}`;
}

/** Each player's last step before `position`. */
export function readStepsBefore(
  db: Queries,
  playerIds: readonly string[],
  position: string,
): Promise<Pick<StepRow, 'playerId' | 'rating' | 'deviation' | 'volatility'>[]> {
  return db.$queryRaw`
    SELECT id AS "playerId", rating, deviation, volatility
    FROM unnest(${playerIds}::text[]) AS id,
    LATERAL (
      SELECT * FROM rating_step WHERE player_id = id AND position < ${position} ORDER BY position DESC LIMIT 1) latest`;
}

export async function insertSteps(db: Queries, steps: readonly StepRow[]): Promise<void> {
  for (let start = 0; start < steps.length; start += STEPS_PER_STATEMENT) {
    await db.$executeRaw`
      INSERT INTO rating_step (position, player_id, stream_id, match_id, opponent_id, score, rating, deviation, volatility)
      SELECT * FROM json_to_recordset(${json(steps.slice(start, start + STEPS_PER_STATEMENT))})
        AS s(position text, "playerId" text, "streamId" text, "matchId" text, "opponentId" text,
          score float8, rating float8, deviation float8, volatility float8)`;
  }
}

/** Sets these players' ratings to their last steps, and adds to their records. A count may be negative. */
export async function refreshRatings(
  db: Queries,
  changes: readonly Pick<RatingRow, 'playerId' | 'won' | 'drawn' | 'lost'>[],
  settledDeviation: number,
): Promise<void> {
  await db.$executeRaw`
    WITH changed AS (
      SELECT c.*, rating, deviation, volatility
      FROM json_to_recordset(${json(changes)}) AS c("playerId" text, won int, drawn int, lost int)
      LEFT JOIN LATERAL (SELECT * FROM rating_step WHERE player_id = "playerId" ORDER BY position DESC LIMIT 1) latest ON true
    ), unrated AS (
      DELETE FROM rating WHERE player_id = ANY (ARRAY(SELECT "playerId" FROM changed WHERE changed.rating IS NULL))
    )
    INSERT INTO rating AS r (player_id, rating, deviation, volatility, provisional, won, drawn, lost)
    SELECT "playerId", rating, deviation, volatility, deviation > ${settledDeviation}, won, drawn, lost
    FROM changed WHERE rating IS NOT NULL
    ON CONFLICT (player_id) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
      volatility = excluded.volatility, provisional = excluded.provisional,
      won = r.won + excluded.won, drawn = r.drawn + excluded.drawn, lost = r.lost + excluded.lost`;
}

export async function clearRatings(db: Queries): Promise<void> {
  await db.ratingStep.deleteMany();
  await db.rating.deleteMany();
}

export async function findRating(db: Queries, playerId: string): Promise<RatingRow | null> {
  const [row] = await db.$queryRaw<RatingRow[]>`
    SELECT player_id AS "playerId", rating, deviation, volatility, provisional, won, drawn, lost
    FROM rating WHERE player_id = ${playerId}`;
  return row ?? null;
}

/** Newest first, without those of games that `viewer` may not see. A competition's matches are public. */
export function listSteps(
  db: Queries,
  { playerId, viewer, before }: { playerId: string; viewer: string | null; before?: string | undefined },
  count: number,
): Promise<StepRow[]> {
  return db.$queryRaw`
    SELECT ${STEP_COLUMNS} FROM rating_step s
    WHERE player_id = ${playerId} ${before === undefined ? Prisma.empty : Prisma.sql`AND position < ${before}`}
      AND (match_id IS NOT NULL OR (SELECT ${visibleTo(viewer)} FROM game_listing g WHERE g.id = s.stream_id))
    ORDER BY position DESC LIMIT ${count}`;
}

/** Ratings that are not provisional, highest first, without those of erased players. */
export function listLeaders(
  db: Queries,
  after: Pick<RatingRow, 'rating' | 'playerId'> | undefined,
  count: number,
): Promise<(RatingRow & { name: string })[]> {
  const { rating, playerId } = after ?? { rating: Number.MAX_VALUE, playerId: '' };
  return db.$queryRaw`
    SELECT player_id AS "playerId", name, rating, deviation, volatility, provisional, won, drawn, lost
    FROM rating JOIN player ON id = player_id
    WHERE provisional = false AND name IS NOT NULL AND (rating, player_id) < (${String(rating)}::float8, ${playerId})
    ORDER BY rating DESC, player_id DESC LIMIT ${count}`;
}
