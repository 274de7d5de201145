import type { BotName } from '../../engine/game/events.ts';
import type { PlayerLuck } from '../../engine/luck/player-luck.ts';
import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { json } from '../json.ts';
import { visibleTo } from './listings.ts';
import { IS_NO_TRY } from './tries.ts';

export interface StatisticsFilter {
  readonly playerId: string;
  readonly viewer: string | null;
}

/** The games that count: those that the player finished and the viewer may find, except forks and tries. */
function countedGames({ playerId, viewer }: StatisticsFilter): Prisma.Sql {
  return Prisma.sql`
    SELECT p.player_id, p.game_id, p.outcome, g.ruleset, s.*
    FROM game_player p JOIN game_listing g ON g.id = p.game_id,
      json_to_record(g.summary) AS s("scenarioName" text, chance text, seq int, seats jsonb, parent json)
    WHERE p.player_id = ${playerId} AND p.status = 'finished' AND s.parent IS NULL AND ${IS_NO_TRY}
      AND ${visibleTo(viewer)}`;
}

/** A player's results on one side of one scenario, against one kind of opponent. */
export interface ResultsRow {
  readonly ruleset: string;
  readonly scenarioId: string | null;
  readonly scenarioVersion: number | null;
  readonly scenarioName: string;
  readonly side: string;
  readonly opponent: 'person' | 'solo' | BotName;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** A player who held both sides has no outcome, so that game is left out. */
export function readResults(db: Queries, filter: StatisticsFilter): Promise<ResultsRow[]> {
  return db.$queryRaw`
    SELECT c.ruleset, u.scenario_id AS "scenarioId",
      CASE WHEN u.scenario_id IS NOT NULL THEN COALESCE(scenario.version, 1) END AS "scenarioVersion",
      c."scenarioName",
      (SELECT seat->>'side' FROM jsonb_array_elements(c.seats) seat WHERE seat->>'playerId' = c.player_id) AS side,
      COALESCE((
        SELECT COALESCE(seat->>'bot', 'person') FROM jsonb_array_elements(c.seats) seat
        WHERE seat->>'playerId' IS DISTINCT FROM c.player_id LIMIT 1), 'solo') AS opponent,
      count(*) FILTER (WHERE c.outcome = 'won')::int AS won,
      count(*) FILTER (WHERE c.outcome = 'drawn')::int AS drawn,
      count(*) FILTER (WHERE c.outcome = 'lost')::int AS lost
    FROM (${countedGames(filter)}) c
      LEFT JOIN scenario_use u ON u.stream_id = c.game_id AND u.round = 0
      LEFT JOIN scenario ON scenario.id = u.scenario_id
    WHERE c.outcome IS NOT NULL
    GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY min(c.game_id)`;
}

export interface StoredLuck {
  /** The sum of the games whose luck has been stored. */
  readonly luck: PlayerLuck;
  /** The other seeded games, newest first. */
  readonly uncounted: readonly { readonly id: string; readonly events: number }[];
}

/** Fractions are added in a fixed order, so that the same games always give the same last digits. */
export async function readLuck(db: Queries, filter: StatisticsFilter): Promise<StoredLuck> {
  const [stored] = await db.$queryRaw<[StoredLuck]>`
    WITH seeded AS (
      SELECT c.game_id AS id, c.seq, l.*
      FROM (${countedGames(filter)}) c LEFT JOIN game_luck l USING (player_id, game_id)
      WHERE c.chance = 'seeded'
    )
    SELECT
      json_build_object(
        'games', count(trials),
        'trials', COALESCE(sum(trials), 0),
        'expected', COALESCE(sum(expected ORDER BY id), 0),
        'actual', COALESCE(sum(actual), 0),
        'opponents', json_build_object(
          'trials', COALESCE(sum(opponent_trials), 0),
          'expected', COALESCE(sum(opponent_expected ORDER BY id), 0),
          'actual', COALESCE(sum(opponent_actual), 0)),
        'logRatios', ARRAY(
          SELECT sum(log_ratio ORDER BY id) FROM seeded, unnest(log_ratios) WITH ORDINALITY AS r(log_ratio, theory)
          GROUP BY theory ORDER BY theory)
      ) AS luck,
      COALESCE(
        json_agg(json_build_object('id', id, 'events', seq) ORDER BY id DESC) FILTER (WHERE trials IS NULL), '[]'
      ) AS uncounted
    FROM seeded`;
  return stored;
}

export interface GameLuck extends PlayerLuck {
  readonly gameId: string;
}

/** Another instance may have stored the same rows meanwhile. */
export async function saveLuck(db: Queries, playerId: string, games: readonly GameLuck[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO game_luck (player_id, game_id, trials, expected, actual,
      opponent_trials, opponent_expected, opponent_actual, log_ratios)
    SELECT ${playerId}, "gameId", trials, expected, actual,
      (opponents->>'trials')::int, (opponents->>'expected')::float8, (opponents->>'actual')::int, "logRatios"
    FROM json_to_recordset(${json(games)})
      AS l("gameId" text, trials int, expected float8, actual int, opponents json, "logRatios" float8[])
    ON CONFLICT DO NOTHING`;
}

export async function forgetLuck(db: Queries): Promise<void> {
  await db.$executeRaw`DELETE FROM game_luck`;
}
