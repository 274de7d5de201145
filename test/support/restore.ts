/** Drops a stream's events after `seq` behind the service's back, as restoring an older backup does. */
export async function restoreTo({ app }, streamId: string, seq: number) {
  const { prisma } = app.database;
  await prisma.$transaction([
    prisma.$executeRaw`SET LOCAL session_replication_role = replica`,
    prisma.event.deleteMany({ where: { streamId, seq: { gt: seq } } }),
  ]);
}
