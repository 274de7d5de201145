import { describe, expect, onTestFinished, test } from 'vitest';
import { jobHandlers, operations } from '../../../src/app/catalogue.ts';
import { createApp } from '../../../src/app/create-app.ts';
import { SCOPES } from '../../../src/app/operations/operation.ts';
import { perform } from '../../../src/app/operations/perform.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  test.each([
    ['before its job ran', 0],
    ['after its job ran, and before the job was crossed off', 1],
  ])(
    'a finished game reaches the standings and the ratings once, if the service died %s',
    async (_, runs) => {
      const service = await serviceOn(kind);
      onTestFinished(service.close);
      const [organiser, home, away] = await Promise.all(['Org', 'Ann', 'Bob'].map(service.signUp));
      const event = await organise(
        organiser,
        { format: 'round-robin', scenario: 'orchard-farm', rated: true },
        [home, away],
      );
      const [{ game: gameId }] = await event.play(1);
      await service.stop();

      // An instance that claims no jobs leaves the database just as a crash would.
      const database = await openDatabase(service.database.settings);
      const doomed = createApp(database, service.app.settings, console);
      const caller = { playerId: away.id, tokenId: '', scopes: SCOPES };
      const input = { gameId, side: 'german', command: { type: 'concede' } };
      await perform(
        doomed,
        operations.find(({ name }) => name === 'play'),
        { caller, input },
      );
      if (runs > 0)
        await jobHandlers.find((handler) => handler.kind === 'game-ended').run(doomed, { gameId }, 'job');
      expect(await database.prisma.job.count({ where: { kind: 'game-ended' } })).toBe(1);
      await doomed.close();
      await database.close();

      const again = await service.another();
      await soon(() =>
        again.app.database.prisma.job.count({ where: { kind: { in: ['game-ended', 'rate'] } } }),
      ).toBe(0);
      expect((await ok(again.get(`${event.path}/standings`))).items).toMatchObject([
        { entrant: { name: 'Ann' }, points: 3, played: 1 },
        { points: 0, played: 1 },
      ]);
      const { items } = await ok(again.get(`${event.path}/history`));
      expect(items.filter(({ type }) => type === 'result-recorded')).toHaveLength(1);
      expect((await ok(again.get(`/v1/players/${home.id}`))).record).toEqual({
        played: 1,
        won: 1,
        drawn: 0,
        lost: 0,
      });
    },
  );
});
