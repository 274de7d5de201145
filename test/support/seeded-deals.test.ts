import { expect, test } from 'vitest';
import { DATABASES } from './database.ts';
import { eventsOf, gameOf, ok, sharedService, SOLO } from './games.ts';

const shared = sharedService(DATABASES.at(-1));

test.skipIf(process.env.DEAL_SEED)('a service in a test deals the same cards on every run', async () => {
  const game = await gameOf(shared.ann, SOLO);
  await ok(game.send('squad', { type: 'deploy' }));
  const events = await eventsOf(shared.ann, game.path);
  const cards = events.flatMap(({ data, secret }) => data.card ?? secret?.card ?? []);
  expect(cards.join(' ')).toMatchInlineSnapshot(`"JD 2S QC 5S 10S 9S QS 4D KS"`);
});
