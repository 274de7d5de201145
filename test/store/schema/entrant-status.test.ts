import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok } from '../../support/games.ts';

const MIGRATION = new URL('../../../prisma/migrations/0032_entrant_status/migration.sql', import.meta.url);

describe.each(DATABASES.slice(-1))('on the %s database', (kind) => {
  const here = venue(kind);

  test("an upgrade works out each entrant's status, and the count of those playing, from the events", async () => {
    const [organiser, ...players] = await here.players(6);
    const event = await organise(organiser, { format: 'league', maxEntrants: 3 }, [
      'Guest',
      'Gone',
      ...players,
    ]);
    const act = (who, verb: string) => event.post(`/entrants/${event.idOf(who)}/${verb}`);
    for (const who of ['Guest', 'Gone', players[0]]) await act(who, 'drop');
    await ok(organiser.delete(`${event.path}/entrants/${event.idOf('Gone')}`));

    const { prisma } = here.service.app.database;
    const lists = async () => ({
      members: await prisma.competitionMember.findMany({ orderBy: { playerId: 'asc' } }),
      listings: await prisma.competitionListing.findMany(),
    });
    const expected = await lists();
    expect(new Set(expected.members.map(({ status }) => status))).toEqual(
      new Set([null, 'active', 'waiting', 'dropped']),
    );

    // Earlier releases counted the two who have dropped, and kept no status.
    await prisma.competitionListing.updateMany({ data: { entrants: 5 } });
    await prisma.$executeRaw`ALTER TABLE competition_member DROP COLUMN status`;
    for (const statement of (await readFile(MIGRATION, 'utf8')).split(/;\n+(?=.)/))
      await prisma.$executeRawUnsafe(statement);
    expect(await lists()).toEqual(expected);
  });
});
