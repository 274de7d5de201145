import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { notHidden } from '../admin/hidden.ts';

/** Counts those of these players who are not erased, and holds off their erasure until the transaction ends. */
export function holdUnerased(db: Queries, playerIds: readonly string[]): Promise<number> {
  return db.$executeRaw`
    SELECT FROM player WHERE id = ANY (${playerIds}::text[]) AND name IS NOT NULL ORDER BY id FOR SHARE`;
}

/**
 * The competitions, neither archived nor hidden, in which every other organiser is erased. It first locks all that the
 * player organises, so that two organisers who leave at once cannot each count on the other.
 */
export async function holdSolelyOrganised(
  db: Queries,
  playerId: string,
): Promise<{ id: string; name: string }[]> {
  const organised = Prisma.sql`
    SELECT competition_id FROM competition_member WHERE player_id = ${playerId} AND role = 'organiser'`;
  await db.$executeRaw`
    SELECT FROM competition_name WHERE competition_id IN (${organised}) ORDER BY competition_id FOR UPDATE`;
  return db.$queryRaw`
    SELECT c.id, n.name FROM competition_listing c JOIN competition_name n ON n.competition_id = c.id
    WHERE c.id IN (${organised}) AND NOT c.archived AND ${notHidden(Prisma.sql`c.id`)} AND NOT EXISTS (
      SELECT FROM competition_member m JOIN player p ON p.id = m.player_id
      WHERE m.competition_id = c.id AND m.role = 'organiser' AND p.id <> ${playerId} AND p.name IS NOT NULL)
    ORDER BY c.id`;
}
