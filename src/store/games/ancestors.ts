import type { Queries } from '../database.ts';

/** True if a game is still running, or if any that it was forked from is, however many forks back. */
export async function runsOrDescendsFromRunning(db: Queries, gameId: string): Promise<boolean> {
  const [{ running }] = await db.$queryRaw<[{ running: boolean }]>`
    WITH RECURSIVE lineage AS (
      SELECT status, summary->'parent'->>'gameId' AS parent_id FROM game_listing WHERE id = ${gameId}
      UNION
      SELECT game.status, game.summary->'parent'->>'gameId'
      FROM lineage JOIN game_listing game ON game.id = lineage.parent_id
    )
    SELECT EXISTS (SELECT FROM lineage WHERE status IN ('open', 'active')) AS running`;
  return running;
}
