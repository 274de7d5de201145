import { describe, expect, test } from 'vitest';
import { DATABASES, freshDatabase } from '../../support/database.ts';
import { instanceOn, spawnUmpire } from '../../support/service.ts';

describe.each(DATABASES)('umpire token, on the %s database', (kind) => {
  test('makes the player if need be, and prints a new token and nothing else', async ({ onTestFinished }) => {
    const database = await freshDatabase(kind);
    onTestFinished(database.drop);
    const printed = [];
    for (const name of ['Ann', 'ANN'])
      printed.push((await spawnUmpire(['token', name], database.env).exited).stdout);

    const service = await instanceOn(database.settings);
    onTestFinished(service.close);
    const [first, second] = await Promise.all(
      printed.map(async (line) => (await service.as(line.trim()).get('/v1/me')).body),
    );
    expect(first.name).toBe('Ann');
    expect(second.id).toBe(first.id);
    expect(second.tokenId).not.toBe(first.tokenId);
  });

  test('says when it makes a player, names a near match, and gives the admin scope only if asked', async ({
    onTestFinished,
  }) => {
    const database = await freshDatabase(kind);
    onTestFinished(database.drop);
    const token = (...args) => spawnUmpire(['token', ...args], database.env).exited;
    const [ann, slip] = [await token('Ann', '--admin'), await token('Annn')];
    expect(slip.stderr).toBe('Made a new player, "Annn".\nIf that was a slip: there is also "Ann".\n');

    const service = await instanceOn(database.settings);
    onTestFinished(service.close);
    const statusOf = async ({ stdout }) => (await service.as(stdout.trim()).get('/v1/admin/log')).status;
    expect([await statusOf(ann), await statusOf(slip)]).toEqual([200, 403]);
  });
});
