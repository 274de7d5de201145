import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { json } from '../json.ts';
import { visibleTo } from '../games/listings.ts';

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

const STEP_COLUMNS = Prisma.sql`position, player_id AS "playerId", stream_id AS "streamId", match_id AS "matchId",
  opponent_id AS "opponentId", score, rating, deviation, volatility`;

/** Every rating can depend on every earlier result, so they have one writer at a time. Readers do not wait. */
export async function lockRatings(db: Queries): Promise<void> {
  await db.$executeRaw`
    INSERT INTO rating_version AS v (version) VALUES (1) ON CONFLICT (id) DO UPDATE SET version = v.version + 1`;
}

/** A stretch of steps, as they stood at one version of the ratings. */
export interface RatingWindow {
  readonly version: number;
  /** In order. */
  readonly steps: readonly StepRow[];
  /** Each player's last step before the window. */
  readonly before: readonly Pick<StepRow, 'playerId' | 'rating' | 'deviation' | 'volatility'>[];
}

/** The first `count` steps from the position `from` on. `before` covers their players, and `playerIds`. */
export async function readRatingWindow(
  db: Queries,
  from: string,
  count: number,
  playerIds: readonly string[],
): Promise<RatingWindow> {
  const [{ text }] = await db.$queryRaw<[{ text: string }]>`
    SELECT read_rating_window(${from}, ${count}::int, ${playerIds}::text[])::text AS text`;
  return JSON.parse(text) as RatingWindow;
}

export interface RatingChange {
  /** The version that it was worked out from. */
  readonly version: number;
  readonly removed: readonly Pick<StepRow, 'position' | 'playerId'>[];
  readonly added: readonly StepRow[];
  /** For every player of those steps, what to add to their record. A count may be negative. */
  readonly records: readonly Pick<RatingRow, 'playerId' | 'won' | 'drawn' | 'lost'>[];
  readonly settledDeviation: number;
}

/** False, with nothing stored, if ratings have changed since the change's version, or `source` has moved on. */
export async function storeRatingChange(
  db: Queries,
  { version, removed, added, records, settledDeviation }: RatingChange,
  source?: { id: string; hash: string | null },
): Promise<boolean> {
  const [{ stored }] = await db.$queryRaw<[{ stored: boolean }]>`
    SELECT put_rating_steps(${version}::bigint, ${source?.id ?? null}, ${source?.hash ?? null},
      ${json(removed)}, ${json(added)}, ${json(records)}, ${settledDeviation}::float8) AS stored`;
  return stored;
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
