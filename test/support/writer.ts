// A program that stores players in an embedded database until it is killed, and prints each id once it is stored.
import { randomUUID } from 'node:crypto';
import { openDatabase } from '../../src/store/database.ts';

const { prisma } = await openDatabase({ dataDir: process.argv[2] ?? '' });

for (;;) {
  const { id } = await prisma.player.create({ data: { id: randomUUID(), createdAt: new Date() } });
  console.log(id);
}
