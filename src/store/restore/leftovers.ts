import type { Queries } from '../database.ts';

/** The games that are open or active. */
export async function unfinishedGames(db: Queries): Promise<string[]> {
  const where = { status: { in: ['open', 'active'] } };
  return (await db.gameListing.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

/** Every player who has not been erased. */
export async function currentPlayers(db: Queries): Promise<string[]> {
  const players = await db.player.findMany({ where: { name: { not: null } }, select: { id: true } });
  return players.map(({ id }) => id);
}

/** Abandons every delivery that is waiting, and takes from each webhook's log the retry that it promised. */
export async function abandonDeliveries(db: Queries): Promise<void> {
  await db.job.deleteMany({ where: { kind: { in: ['webhook', 'push'] } } });
  await db.$executeRaw`
    UPDATE webhook_delivery d SET retry_at = NULL
    WHERE retry_at IS NOT NULL AND NOT EXISTS (
      SELECT FROM webhook_delivery later
      WHERE later.webhook_id = d.webhook_id AND later.message_id = d.message_id AND later.attempt > d.attempt)`;
}
