import { Prisma, type PrismaClient } from '../generated/client.ts';

/** A condition on the events of `stream`, which every reader of the log must apply. It hides an open append's. */
export function isCommitted(stream: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`seq < COALESCE((SELECT first_seq FROM open_append o WHERE o.stream_id = ${stream}), 2147483647)`;
}

/** Rolls back a stream's open append, or every stream's. Only the process that has the embedded database may. */
export async function discardOpenAppends(prisma: PrismaClient, id?: string): Promise<void> {
  for (const { streamId, firstSeq } of await prisma.openAppend.findMany({ where: { streamId: id } })) {
    await prisma.$transaction(async (db) => {
      // This passes the trigger that keeps the log append-only. These events were never part of it.
      await db.$executeRaw`SET LOCAL session_replication_role = replica`;
      await db.event.deleteMany({ where: { streamId, seq: { gte: firstSeq } } });
      await db.openAppend.delete({ where: { streamId } });
    });
  }
}
