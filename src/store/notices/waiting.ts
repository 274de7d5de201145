import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { notHidden } from '../admin/hidden.ts';
import { visibleTo } from '../games/listings.ts';
import { IS_NO_TRY } from '../games/tries.ts';
import { ofLastEvent } from '../log/events.ts';

/** A game that may wait for a player: to move, or to answer an invitation or a request to take back. */
export interface WaitingGame {
  readonly gameId: string;
  readonly status: 'open' | 'active';
  readonly competitionId: string | null;
  readonly seq: number;
  readonly at: string;
  readonly seats: readonly { side: string; status: string; playerId: string | null }[];
  readonly toAct: readonly string[];
  /** The sides for which the player has left a plan. */
  readonly planned: readonly string[];
  /** The side whose request to take back is the game's latest event. */
  readonly undoRequestedBy: string | null;
}

const UNDO_REQUESTED_BY = ofLastEvent(
  Prisma.sql`CASE WHEN type = 'undo-requested' THEN data->>'side' END`,
  Prisma.sql`stream_key(g.id)`,
);

export function readWaitingGames(db: Queries, playerId: string): Promise<WaitingGame[]> {
  return db.$queryRaw`
    SELECT g.id AS "gameId", g.status, competition_id AS "competitionId", (summary->>'seq')::int AS seq,
      summary->>'updatedAt' AS at, summary->'seats' AS seats, summary->'toAct' AS "toAct",
      ARRAY(SELECT side FROM plan WHERE game_id = g.id AND player_id = ${playerId}) AS planned,
      ${UNDO_REQUESTED_BY} AS "undoRequestedBy"
    FROM game_player p JOIN game_listing g ON g.id = p.game_id
    WHERE p.player_id = ${playerId} AND ${IS_NO_TRY}
      AND (p.status = 'active' AND (${playerId} = ANY (awaiting) OR summary->>'chance' = 'reported')
        OR p.status = 'open' AND invited)`;
}

/** The competitions, not archived, in which a player has any part. Those that they have joined come first, newest first. */
export async function readOpenCompetitions(db: Queries, playerId: string, count: number): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM competition_member JOIN competition_listing ON id = competition_id
    WHERE player_id = ${playerId} AND NOT archived AND ${notHidden(Prisma.sql`id`)}
    GROUP BY id ORDER BY bool_or(role = 'entrant') DESC, id DESC LIMIT ${count}`;
  return rows.map(({ id }) => id);
}

/** The summaries of those of some games that `viewer` may see. */
export async function readVisibleSummaries<Summary>(
  db: Queries,
  ids: readonly string[],
  viewer: string | null,
): Promise<Summary[]> {
  if (ids.length === 0) return [];
  const rows = await db.$queryRaw<{ summary: Summary }[]>`
    SELECT g.summary FROM game_listing g WHERE g.id = ANY (${ids}::text[]) AND ${visibleTo(viewer)}`;
  return rows.map(({ summary }) => summary);
}
