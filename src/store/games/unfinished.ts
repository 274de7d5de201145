import type { Queries } from '../database.ts';

/** The open and running games in which a player has a seat or an invitation. */
export async function unfinishedGamesOf(db: Queries, playerId: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT game_id AS id FROM game_player WHERE player_id = ${playerId} AND status IN ('open', 'active')`;
  return rows.map(({ id }) => id);
}
