import type { Queries } from './database.ts';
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
export async function addDeliveries(db: Queries, notices: readonly AddressedNotice[]): Promise<void> {
  await db.$executeRaw`SELECT add_deliveries(${json(notices)})`;
}
