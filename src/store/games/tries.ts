import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';

/** The command that a try plays again, and the game that it was made in. */
export interface TryOf {
  readonly gameId: string;
  readonly commandSeq: number;
}

/** The condition that the game whose row of `game_listing` is `g` is not a try. */
export const IS_NO_TRY = Prisma.sql`(g.is_public OR (SELECT true FROM game_try WHERE game_id = g.id) IS NULL)`;

export async function saveTry(db: Queries, gameId: string, tryOf: TryOf): Promise<void> {
  await db.gameTry.create({ data: { gameId, reviewedId: tryOf.gameId, commandSeq: tryOf.commandSeq } });
}

/** Has an entry for each of these games that is a try. */
export async function readTries(db: Queries, gameIds: readonly string[]): Promise<Map<string, TryOf>> {
  if (gameIds.length === 0) return new Map();
  const rows = await db.$queryRaw<(TryOf & { id: string })[]>`
    SELECT game_id AS id, reviewed_id AS "gameId", command_seq AS "commandSeq"
    FROM game_try WHERE game_id = ANY (${gameIds}::text[])`;
  return new Map(rows.map(({ id, ...tryOf }) => [id, tryOf]));
}

export async function findTry(db: Queries, gameId: string): Promise<TryOf | undefined> {
  return (await readTries(db, [gameId])).get(gameId);
}
