import type { CancelReason } from '../engine/game/events.ts';
import type { Queries } from './database.ts';

/** What is known of an ended game beyond its row in lists. */
export interface Ending {
  readonly cancelReason: CancelReason | null;
  readonly rematch: string | null;
}

export async function readEndings(db: Queries, gameIds: readonly string[]): Promise<Map<string, Ending>> {
  if (gameIds.length === 0) return new Map();
  const rows = await db.$queryRaw<(Ending & { id: string })[]>`
    SELECT asked.id,
      (SELECT CASE WHEN type = 'game-cancelled' THEN data->>'reason' END
        FROM event WHERE stream_id = asked.id ORDER BY seq DESC LIMIT 1) AS "cancelReason",
      (SELECT g.id FROM rematch r JOIN game_listing g ON g.id = r.rematch_id WHERE r.game_id = asked.id) AS rematch
    FROM unnest(${gameIds}::text[]) AS asked(id)`;
  return new Map(rows.map(({ id, ...ending }) => [id, ending]));
}

/**
 * Settles the id of a game's rematch, and answers with it. `proposed` is taken only if there is none yet, or if it
 * is still the `cancelled` one, so all who ask at once get the same id.
 */
export async function reserveRematch(
  db: Queries,
  gameId: string,
  proposed: string,
  cancelled: string | null,
): Promise<string> {
  const [{ id }] = await db.$queryRaw<[{ id: string }]>`
    INSERT INTO rematch (game_id, rematch_id) VALUES (${gameId}, ${proposed})
    ON CONFLICT (game_id) DO UPDATE
    SET rematch_id = CASE WHEN rematch.rematch_id = ${cancelled} THEN excluded.rematch_id ELSE rematch.rematch_id END
    RETURNING rematch_id AS id`;
  return id;
}
