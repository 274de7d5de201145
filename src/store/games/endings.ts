import type { CancelReason } from '../../engine/game/events.ts';
import type { Queries } from '../database.ts';
import { ofLastEvent } from '../log/events.ts';
import { Prisma } from '../generated/client.ts';

/** What is known of an ended game beyond its row in lists. */
export interface Ending {
  readonly cancelReason: CancelReason | null;
  readonly rematch: string | null;
}

const CANCEL_REASON = ofLastEvent(
  Prisma.sql`CASE WHEN type = 'game-cancelled' THEN data->>'reason' END`,
  Prisma.sql`stream_key(asked.id)`,
);

export async function readEndings(db: Queries, gameIds: readonly string[]): Promise<Map<string, Ending>> {
  if (gameIds.length === 0) return new Map();
  const rows = await db.$queryRaw<(Ending & { id: string })[]>`
    SELECT asked.id,
      ${CANCEL_REASON} AS "cancelReason",
      (SELECT rematch_id FROM rematch WHERE game_id = asked.id) AS rematch
    FROM unnest(${gameIds}::text[]) AS asked(id)`;
  return new Map(rows.map(({ id, ...ending }) => [id, ending]));
}

/**
 * Names a game's rematch, and answers false if it has one other than the `cancelled` one. Call it in the transaction
 * that makes the rematch: the row's lock then settles a race between two requests.
 */
export async function claimRematch(
  db: Queries,
  gameId: string,
  rematchId: string,
  cancelled: string | null,
): Promise<boolean> {
  const claimed = await db.$executeRaw`
    INSERT INTO rematch (game_id, rematch_id) VALUES (${gameId}, ${rematchId})
    ON CONFLICT (game_id) DO UPDATE SET rematch_id = excluded.rematch_id WHERE rematch.rematch_id = ${cancelled}`;
  if (claimed === 0) return false;
  if (cancelled !== null) await db.pastRematch.create({ data: { rematchId: cancelled, gameId } });
  return true;
}

/** The id of the game that `rematchId` was made as a rematch of, if it was. */
export async function readRematched(db: Queries, rematchId: string): Promise<string | undefined> {
  const [row] = await db.$queryRaw<{ id: string }[]>`
    SELECT game_id AS id FROM rematch WHERE rematch_id = ${rematchId}
    UNION ALL SELECT game_id FROM past_rematch WHERE rematch_id = ${rematchId}`;
  return row?.id;
}
