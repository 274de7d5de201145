import { expect, onTestFinished, test } from 'vitest';
import { soon } from '../support/competition.ts';
import { gameOf, ok } from '../support/games.ts';
import { HAS_POSTGRES, startPostgres } from '../support/postgres.ts';
import { instanceOn } from '../support/service.ts';

test.skipIf(!HAS_POSTGRES).each(['fast', 'immediate'] as const)(
  'when the database stops in %s mode, requests get 503 and the process lives, and then it recovers by itself',
  async (mode) => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const service = await instanceOn({ url: postgres.url, dataDir: '' });
    onTestFinished(service.close);
    const ann = await service.signUp('Ann');
    const game = await gameOf(ann);
    const stream = await service.stream(`${game.path}/stream?after=${game.seq}`);
    const deploy = () => game.send('red', { type: 'deploy' }, {}, ann, { 'idempotency-key': 'one' });

    await postgres.stop(mode);
    const replies = await Promise.all([
      deploy(),
      ann.get('/v1/me'),
      service.get(game.path),
      service.get('/v1/games'),
      service.get('/v1/competitions'),
      service.get('/v1/leaderboard'),
      service.post('/v1/players', { name: 'Bob' }),
      service.stream(`${game.path}/stream`),
      service.get('/readyz'),
    ]);
    for (const { status, body, headers } of replies)
      expect([status, body.code, headers.get('retry-after')]).toEqual([503, 'unavailable', '1']);
    const graphql = await fetch(`${service.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: `{ game(id: "${game.id}") { seq } }` }),
    });
    expect((await graphql.json()).errors).toMatchObject([{ extensions: { code: 'unavailable' } }]);
    expect((await service.get('/healthz')).status).toBe(200);

    await postgres.start();
    await soon(async () => (await service.get('/readyz')).status).toBe(200);
    const { events } = await ok(deploy());
    expect(events[0].seq).toBe(game.seq + 1);
    expect(await stream.take(events.length)).toEqual(events);
    expect(service.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  },
);
