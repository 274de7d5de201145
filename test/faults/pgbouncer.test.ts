import { beforeAll, describe, expect, test } from 'vitest';
import { rebuild } from '../../src/app/installation/rebuild.ts';
import { startReceiver } from '../app/notices/receiver.ts';
import { concede, soon } from '../support/competition.ts';
import { runSql } from '../support/database.ts';
import { deployedDuel, eventsOf, gameOf, ok, playToEnd } from '../support/games.ts';
import { HAS_PGBOUNCER, startPgBouncer, startPostgres } from '../support/postgres.ts';
import { instanceOn } from '../support/service.ts';

describe.skipIf(!HAS_PGBOUNCER).each([
  ['which poll for changes', false],
  ['with DATABASE_LISTEN_URL', true],
] as const)('two instances behind PgBouncer in transaction mode, %s', (_title, listens) => {
  let postgres, bouncer, one, two;
  let count = 0;
  beforeAll(async () => (postgres = await startPostgres()).remove);
  beforeAll(async () => (bouncer = await startPgBouncer(postgres.url)).remove);
  beforeAll(async () => {
    const settings = { url: bouncer.url, dataDir: '', listenUrl: listens ? postgres.url : undefined };
    [one, two] = await Promise.all([1, 2].map(() => instanceOn(settings, { allowPrivateWebhooks: true })));
    return () => Promise.all([one.close(), two.close()]);
  });

  /** A player on each instance. */
  const players = () => Promise.all([one, two].map((instance) => instance.signUp(`Player ${++count}`)));
  const ofType = (events, wanted: string) => events.filter(({ type }) => type === wanted);

  test('start together on an empty database, and migrate it once', async () => {
    const applied = await runSql(
      postgres.url,
      'SELECT count(*)::int FROM _prisma_migrations GROUP BY migration_name',
    );
    expect(new Set(applied.map(({ count }) => count))).toEqual(new Set([1]));
    for (const instance of [one, two]) await ok(instance.get('/readyz'));
  });

  test('stream whole games that the other is playing', async () => {
    const [ann] = await players();
    const { path } = await gameOf(ann);
    const stream = await two.stream(`${path}/stream`);
    await playToEnd(ann, path);
    const hashes = (events) => events.map(({ hash }) => hash);
    expect(hashes(await stream.rest())).toEqual(hashes(await eventsOf(ann, path)));
  });

  test('give one answer to a key that is sent to both at once', async () => {
    const [ann] = await players();
    const game = await gameOf(ann);
    const send = (instance) =>
      ok(game.send('red', { type: 'deploy' }, {}, instance.as(ann.token), { 'idempotency-key': 'one' }));
    const [first, ...others] = await Promise.all([one, two, one, two].map(send));
    expect(others).toEqual([first, first, first]);
    expect(ofType(await eventsOf(ann, game.path), 'declared')).toHaveLength(1);
  });

  test('play a game between bots to its end', async () => {
    const [ann] = await players();
    const { path } = await gameOf(ann, { seats: ['red', 'blue'].map((side) => ({ side, bot: 'random' })) });
    const events = await (await two.stream(`${path}/stream`)).rest();
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect(ofType(events, 'game-finished')).toEqual([events.at(-1)]);
  });

  test('time a side out once, and not early', async () => {
    const [ann] = await players();
    const { path, deadline } = await gameOf(ann, { clock: { secondsPerMove: 1 } });
    const timeouts = ofType(await (await two.stream(`${path}/stream`)).rest(), 'timed-out');
    expect(timeouts.map(({ at }) => at >= deadline)).toEqual([true]);
  });

  test('deliver each notice to a webhook once, rate the result, and allow a rebuild', async () => {
    const [ann, bob] = await players();
    const { url, received } = await startReceiver();
    await ok(bob.post('/v1/me/webhooks', { url }));
    const { id } = await deployedDuel(ann, bob, { rated: true });
    await concede(ann, id);
    await soon(() => runSql(postgres.url, `SELECT FROM job WHERE kind IN ('webhook', 'game-ended')`)).toEqual(
      [],
    );
    expect(received.map(({ body }) => JSON.parse(body).type).sort()).toEqual([
      'game-ended',
      'invited',
      'your-turn',
    ]);

    const rated = await ok(ann.get(`/v1/players/${bob.id}/ratings`));
    expect(rated.items).toHaveLength(1);
    expect(await rebuild(one.app.database, () => undefined)).toMatchObject({ ratedResults: 1 });
    expect(await ok(ann.get(`/v1/players/${bob.id}/ratings`))).toEqual(rated);
  });
});
