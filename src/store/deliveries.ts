import type { Queries } from './database.ts';
import { Prisma } from './generated/client.ts';
import { json } from './json.ts';

/** Something that a player should be told. */
export interface Notice {
  readonly type: 'your-turn' | 'invited' | 'game-ended';
  readonly gameId: string;
  readonly side: string;
  readonly seq: number;
  readonly at: string;
}

export interface AddressedNotice {
  readonly playerId: string;
  readonly notice: Notice;
}

/** A `webhook` job for each notice and each webhook of its player. A side that has left a plan is not told of its turn. */
export function insertDeliveries(rows: readonly AddressedNotice[], condition = Prisma.sql`true`): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO job (id, kind, payload, run_at)
    SELECT concat_ws(':', 'webhook', webhook.id, notice->>'gameId', notice->>'seq', notice->>'type'), 'webhook',
      json_build_object('webhookId', webhook.id, 'notice', notice), (notice->>'at')::timestamptz
    FROM json_to_recordset(${json(rows)}) AS n(stream text, "playerId" text, notice json)
    JOIN webhook ON webhook.player_id = n."playerId"
    WHERE ${condition} AND (notice->>'type' <> 'your-turn'
      OR NOT EXISTS (SELECT FROM plan WHERE game_id = notice->>'gameId' AND side = notice->>'side'))
    ON CONFLICT DO NOTHING`;
}

export async function addDeliveries(db: Queries, notices: readonly AddressedNotice[]): Promise<void> {
  await db.$executeRaw(insertDeliveries(notices));
}
