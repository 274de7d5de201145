import { batched } from './batch.ts';
import type { Queries } from './database.ts';
import { json } from './json.ts';

/** A game that is waiting for a player, or has lately ended. */
export interface NoticeCandidate {
  readonly gameId: string;
  readonly status: string;
  readonly seq: number;
  readonly at: string;
  readonly seats: readonly { side: string; status: string; playerId: string | null }[];
  readonly toAct: readonly string[];
  /** The sides for which the player has left a plan. */
  readonly planned: readonly string[];
}

export type CandidateFinder = (asked: { playerId: string; endedSince: Date }) => Promise<NoticeCandidate[]>;

/** Finds a player's games that may need a notice, oldest first. Concurrent calls share one query. */
export function candidateFinder(db: Queries): CandidateFinder {
  return batched(async (asked: readonly Parameters<CandidateFinder>[0][]) => {
    const rows = await db.$queryRaw<(NoticeCandidate & { asker: number })[]>`
      SELECT asker, g.id AS "gameId", g.status, (summary->>'seq')::int AS seq, summary->>'updatedAt' AS at,
        summary->'seats' AS seats, summary->'toAct' AS "toAct",
        ARRAY(SELECT side FROM plan WHERE game_id = g.id AND player_id = a."playerId") AS planned
      FROM json_to_recordset(${json(asked.map((each, asker) => ({ ...each, asker })))})
        AS a(asker int, "playerId" text, "endedSince" timestamptz),
      LATERAL (
        SELECT game_id FROM game_player
        WHERE player_id = a."playerId" AND (status = 'active' OR status = 'open' AND invited)
        UNION ALL
        SELECT game_id FROM game_player
        WHERE player_id = a."playerId" AND since >= a."endedSince" AND status IN ('finished', 'cancelled')
      ) p,
      LATERAL (
        -- The LIMIT keeps this a lookup by key, whatever the planner guesses about the number of askers.
        SELECT id, status, summary FROM game_listing
        WHERE id = p.game_id AND (status <> 'active' OR a."playerId" = ANY (awaiting)) LIMIT 1
      ) g
      ORDER BY at, g.id`;
    const found = asked.map((): NoticeCandidate[] => []);
    for (const { asker, ...candidate } of rows) found[asker]?.push(candidate);
    return found;
  });
}
