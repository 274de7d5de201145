import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { IS_NO_TRY } from './tries.ts';

/** A game's row in lists. `summary` is what a list shows of it, without players' names. */
export interface Listing {
  readonly id: string;
  readonly ruleset: string;
  readonly status: string;
  readonly isPublic: boolean;
  readonly joinable: boolean;
  readonly rated: boolean;
  readonly competitionId: string | null;
  readonly createdBy: string;
  readonly awaiting: readonly string[];
  readonly summary: object;
}

export interface Participant {
  readonly gameId: string;
  readonly playerId: string;
  readonly status: string;
  readonly invited: boolean;
  readonly outcome: 'won' | 'drawn' | 'lost' | null;
  readonly since: string;
}

export interface GameFilter {
  /** A private game is listed only if the viewer created it, or has a seat or an invitation in it. */
  readonly viewer: string | null;
  readonly player?: string | undefined;
  readonly status?: string | undefined;
  readonly ruleset?: string | undefined;
  readonly competition?: string | undefined;
  readonly scenario?: string | undefined;
  readonly rated?: boolean | undefined;
  /** The reviewed game whose tries to list, or `any`. Without it, tries are left out. */
  readonly tryOf?: string | undefined;
  /** Only those whose latest event is at or after this time, which is in the form that events have. */
  readonly since?: string | undefined;
  readonly joinable?: boolean | undefined;
  /** Only those where it is the viewer's move. */
  readonly awaited?: boolean;
  /** Only those where a seat waits for the viewer. */
  readonly invited?: boolean;
  readonly after?: string | undefined;
}

/** An operator has hidden the game's competition or scenario, or suspended the player whose offer it is. */
const UNLISTED = Prisma.sql`(
  (SELECT true FROM hidden
    WHERE id IN (g.competition_id, (SELECT scenario_id FROM scenario_use WHERE stream_id = g.id AND round = 0))
    LIMIT 1) IS NOT NULL
  OR g.status = 'open' AND (SELECT suspended_at FROM player WHERE id = g.created_by) IS NOT NULL)`;

/** The condition that `viewer` may find the game whose row of `game_listing` is `g`. */
export function visibleTo(viewer: string | null): Prisma.Sql {
  return Prisma.sql`(g.is_public AND NOT ${UNLISTED} OR g.created_by = ${viewer}
    OR (SELECT true FROM game_player WHERE game_id = g.id AND player_id = ${viewer}))`;
}

/**
 * Summaries, newest first. One player's games are read by the index on players, so other games do not slow the
 * query.
 */
export async function listGames<Summary>(db: Queries, filter: GameFilter, count: number): Promise<Summary[]> {
  const { viewer, player, status, ruleset, competition, joinable, awaited, invited, after } = filter;
  const { scenario, rated, since, tryOf } = filter;
  const { sql } = Prisma;
  const member = player ?? (awaited || invited ? viewer : null);
  const id = member === null ? sql`g.id` : sql`p.game_id`;
  const statusIs = (value: string): Prisma.Sql =>
    member === null ? sql`g.status = ${value}` : sql`p.status = ${value}`;
  const viewerIsIn = sql`SELECT true FROM game_player WHERE game_id = g.id AND player_id = ${viewer}`;
  const conditions = [
    visibleTo(viewer),
    member !== null && sql`p.player_id = ${member}`,
    status !== undefined && statusIs(status),
    ruleset !== undefined && sql`g.ruleset = ${ruleset}`,
    competition !== undefined && sql`g.competition_id = ${competition}`,
    scenario !== undefined &&
      sql`g.id IN (SELECT stream_id FROM scenario_use WHERE scenario_id = ${scenario})`,
    rated !== undefined && sql`g.rated = ${rated}`,
    tryOf === undefined
      ? IS_NO_TRY
      : sql`g.id IN (SELECT game_id FROM game_try WHERE ${tryOf} IN ('any', reviewed_id))`,
    since !== undefined &&
      sql`(g.ended_at >= ${new Date(since)} OR g.ended_at IS NULL AND g.summary->>'updatedAt' >= ${since} COLLATE "C")`,
    joinable === true && sql`${statusIs('open')} AND g.joinable`,
    joinable === false && sql`NOT g.joinable`,
    awaited && sql`${statusIs('active')} AND ${viewer} = ANY (g.awaiting)`,
    invited && sql`${statusIs('open')} AND (${viewerIsIn} AND invited)`,
    after !== undefined && sql`${id} < ${after}`,
  ].filter((condition) => condition instanceof Prisma.Sql);
  const rows = await db.$queryRaw<{ summary: Summary }[]>`
    SELECT g.summary
    FROM ${member === null ? sql`game_listing g` : sql`game_player p JOIN game_listing g ON g.id = p.game_id`}
    WHERE ${Prisma.join(conditions, ' AND ')}
    ORDER BY ${id} DESC LIMIT ${count}`;
  return rows.map(({ summary }) => summary);
}

export async function countUnfinishedGames(db: Queries, createdBy: string): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM game_listing g
    WHERE created_by = ${createdBy} AND status IN ('open', 'active') AND competition_id IS NULL AND ${IS_NO_TRY}`;
  return count;
}
