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
});
