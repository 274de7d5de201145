import { describe, expect, test, vi } from 'vitest';
import { sweep } from '../../../src/app/jobs/sweep.ts';
import { DATABASES, freshDatabase, SERVER_URL } from '../../support/database.ts';
import { DUEL, eventsOf, gameOf, ok, pointers, problem, sharedService, SOLO } from '../../support/games.ts';
import { restoreTo } from '../../support/restore.ts';
import { spawnService } from '../../support/service.ts';

const DEPLOY = { type: 'deploy' };
const keyed = (key) => ({ 'idempotency-key': key });

describe.each(DATABASES)('an Idempotency-Key, on the %s database', (kind) => {
  let daysLater = 0;
  const shared = sharedService(kind, { now: () => new Date(Date.now() + daysLater * 86_400_000) });

  test('gets the first answer again, even after the game has moved on', async () => {
    const make = () => shared.ann.post('/v1/games', SOLO, keyed('make'));
    const made = await ok(make());
    const send = (command, key) =>
      shared.ann.post(`/v1/games/${made.id}/commands`, { side: 'squad', command }, keyed(key));
    await ok(send(DEPLOY, 'deploy'));
    const first = await ok(send({ type: 'end-turn' }, 'end'));
    expect(await ok(send({ type: 'end-turn' }, 'end'))).toEqual(first);
    const last = await ok(send({ type: 'concede' }, 'concede'));
    expect(await ok(send({ type: 'end-turn' }, 'end'))).toEqual(first);
    expect(await make()).toMatchObject({ status: 201, body: made });
    expect((await ok(shared.ann.get(`/v1/games/${made.id}`))).seq).toBe(last.seq);
  });

  test("is refused with a different request, and is each caller's own", async () => {
    const game = await gameOf(shared.ann);
    await ok(game.send('red', DEPLOY, {}, shared.ann, keyed('mine')));
    expect(await problem(game.send('blue', DEPLOY, {}, shared.ann, keyed('mine')))).toBe(
      '422 idempotency-key-reused',
    );
    expect(await problem(shared.ann.post('/v1/scenarios', DUEL, keyed('mine')))).toBe(
      '422 idempotency-key-reused',
    );
    await ok(shared.bob.post('/v1/scenarios', DUEL, keyed('mine')));
  });

  test.each([
    ['"abc"', 'abc'],
    ['def', '"def"'],
    [String.raw`"a\"b\\c"`, String.raw`a"b\c`],
    [`"${'x'.repeat(255)}"`, 'x'.repeat(255)],
  ])('is the same key with quotes and without (%#)', async (first, second) => {
    const make = (key) => ok(shared.ann.post('/v1/games', SOLO, keyed(key)));
    expect((await make(first)).id).toBe((await make(second)).id);
  });

  test('can be used again after a refusal', async () => {
    const game = await gameOf(shared.ann);
    expect(await problem(game.send('blue', DEPLOY, {}, shared.ann, keyed('again')))).toBe(
      '422 not-your-turn',
    );
    await ok(game.send('red', DEPLOY, {}, shared.ann, keyed('again')));
  });

  test.for(['', 'a b', 'é', 'k'.repeat(256)])('cannot be %j', async (key) => {
    expect(await pointers(shared.ann.post('/v1/games', SOLO, keyed(key)))).toEqual(['/idempotencyKey']);
  });

  test('makes one thing of twenty repeats at once', async () => {
    for (const [path, body] of [
      ['/v1/games', SOLO],
      ['/v1/scenarios', DUEL],
    ]) {
      const made = await Promise.all(
        Array.from({ length: 20 }, () => ok(shared.eve.post(path, body, keyed(path)))),
      );
      expect(new Set(made.map(({ id }) => id)).size).toBe(1);
    }
  });

  test('is kept for 30 days, and is then swept away', async () => {
    const make = async () => (await ok(shared.bob.post('/v1/games', SOLO, keyed('monthly')))).id;
    const first = await make();
    daysLater = 29;
    expect(await make()).toBe(first);
    daysLater = 31;
    expect(await make()).not.toBe(first);
    await sweep.run(shared.service.app, {}, 'sweep');
    expect(await shared.service.app.database.prisma.requestKey.count()).toBe(1);
  });

  test('holds across a kill -9 in the middle of commands', async ({ onTestFinished }) => {
    const database = await freshDatabase(kind);
    let service = await spawnService(database.env);
    onTestFinished(() => service.kill().then(database.drop));
    const { token } = await service.signUp('ann');
    const games = await Promise.all(Array.from({ length: 30 }, () => gameOf(service.as(token), SOLO)));
    const deploy = (game) => game.send('squad', DEPLOY, {}, service.as(token), keyed(game.id));

    const answered = [await ok(deploy(games[0]))];
    const racing = games.slice(1).map((game, index) =>
      deploy(game).then(
        ({ body }) => (answered[index + 1] = body),
        () => undefined,
      ),
    );
    await Promise.race(racing);
    await service.kill();
    await Promise.all(racing);

    service = await spawnService(database.env);
    for (const [index, game] of games.entries()) {
      const answer = await ok(deploy(game));
      if (answered[index]) expect(answer).toEqual(answered[index]);
      expect((await eventsOf(service.as(token), game.path)).slice(game.seq)).toEqual(answer.events);
    }
  });
});

describe.skipIf(!SERVER_URL)('two instances on one server', () => {
  const shared = sharedService('server');

  test('give racing retries one answer, and refuse none', async () => {
    const twin = (await shared.service.another()).as(shared.ann.token);
    const games = await Promise.all(Array.from({ length: 20 }, () => gameOf(shared.ann, SOLO)));
    for (const [step, command] of [DEPLOY, { type: 'end-turn' }].entries()) {
      const race = (game) =>
        Promise.all(
          [shared.ann, twin, twin].map((by) =>
            ok(game.send('squad', command, {}, by, keyed(`${game.id}-${step}`))),
          ),
        );
      for (const [first, ...others] of await Promise.all(games.map(race)))
        expect(others).toEqual([first, first]);
    }
  });

  test("never judge a command on a stale cache, and stream each other's events", async () => {
    const other = await shared.service.another();
    const game = await gameOf(shared.ann);
    const stream = await other.stream(`${game.path}/stream`);
    await ok(game.send('red', DEPLOY, {}, other.as(shared.ann.token)));
    await ok(game.send('blue', DEPLOY));
    await ok(game.send('red', { type: 'concede' }, {}, other.as(shared.ann.token)));
    expect((await stream.rest()).map(({ hash }) => hash)).toEqual(
      (await eventsOf(shared.ann, game.path)).map(({ hash }) => hash),
    );
  });

  test('find an event that no notice told of', async () => {
    const deaf = await shared.service.another();
    deaf.app.pubSub.close();
    const game = await gameOf(shared.ann);
    const stream = await deaf.stream(`${game.path}/stream`);
    await stream.take(game.seq);
    await ok(game.send('red', { type: 'concede' }));
    expect((await stream.rest()).at(-1).type).toBe('game-finished');
  });

  test('chain on from a restored backup, and not from the cache', async () => {
    const game = await gameOf(shared.ann);
    await ok(game.send('red', DEPLOY));
    await restoreTo(shared.service, game.id, game.seq);
    expect(await problem(game.send('blue', DEPLOY))).toBe('422 not-your-turn');
    expect((await ok(game.send('red', DEPLOY))).events[0].seq).toBe(game.seq + 1);
  });

  test('let a bot make each move once', async () => {
    await shared.service.another();
    const game = await gameOf(shared.ann, {
      seats: [
        { side: 'red', bot: 'random' },
        { side: 'blue', bot: 'random' },
      ],
    });
    await vi.waitFor(
      async () => expect((await ok(shared.ann.get(game.path))).status).toBe('finished'),
      60_000,
    );
    const deployments = (await eventsOf(shared.ann, game.path)).filter(
      ({ data }) => data.command?.type === 'deploy',
    );
    expect(deployments.map(({ data }) => data.side)).toEqual(['red', 'blue']);
  });
});
