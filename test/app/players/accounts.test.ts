import { describe, expect, test } from 'vitest';
import { leavePlan } from '../../../src/app/games/operations/plans.ts';
import { createWebhook } from '../../../src/app/notices/webhooks.ts';
import { perform } from '../../../src/app/operations/perform.ts';
import { authenticate } from '../../../src/app/players/credentials.ts';
import { createTicket, createToken } from '../../../src/app/players/tokens.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, gameOf, ok, pointers, problem, sharedService } from '../../support/games.ts';

describe.each(DATABASES)('players, on the %s database', (kind) => {
  let daysLater = 0;
  const shared = sharedService(kind, {
    now: () => new Date(Date.now() + daysLater * 86_400_000),
    allowPrivateWebhooks: true,
  });
  const signUp = (name, key) =>
    shared.service.post('/v1/players', { name }, key && { 'idempotency-key': key });

  async function everythingStored() {
    const { prisma } = shared.service.app.database;
    const tables =
      await prisma.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`;
    const dumps = await Promise.all(
      tables.map(({ tablename }) => prisma.$queryRawUnsafe(`SELECT t::text AS row FROM "${tablename}" t`)),
    );
    return JSON.stringify(dumps);
  }

  test('a name is unique whatever its case, spacing or Unicode form', async () => {
    await ok(signUp('Jürgen Straße'));
    for (const twin of ['JÜRGEN STRASSE', 'Ju\u0308rgen  Straße ', 'Jürgen\u200B Straße']) {
      expect(await problem(signUp(twin))).toBe('409 name-taken');
    }
  });

  test.for(['', '  ', 'a\nb', 'a\0b', '\ud800', 'x'.repeat(101), 7])('%j is not a name', async (name) => {
    expect(await pointers(signUp(name))).toEqual(['/name']);
  });

  test("a name such as '); DROP TABLE player; -- stays text", async () => {
    const name = "<b>Bobby</b>'); DROP TABLE player; --";
    const player = await shared.service.signUp(name);
    expect((await ok(player.get('/v1/me'))).name).toBe(name);
  });

  test('a player is found by their whole name', async () => {
    expect((await ok(shared.service.get('/v1/players?name=BOB'))).items).toEqual([
      { id: shared.bob.id, name: 'bob' },
    ]);
    expect((await ok(shared.service.get('/v1/players?name=b%25'))).items).toEqual([]);
  });

  test('of ten who ask for one name at once, one gets it', async () => {
    const replies = await Promise.all(Array.from({ length: 10 }, () => signUp('Popular')));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(9).fill(409)]);
  });

  test('a repeated sign-up with a long key replaces the token, for a day', async () => {
    const key = 'a-key-that-is-long-enough-to-be-secret';
    const [first, second] = [await ok(signUp('Twice', key)), await ok(signUp('Twice', key))];
    expect(second.id).toBe(first.id);
    expect(await problem(shared.service.as(first.token).get('/v1/me'))).toBe('401 unauthenticated');
    expect((await ok(shared.service.as(second.token).get('/v1/me'))).id).toBe(first.id);
    expect(await problem(signUp('Another', key))).toBe('422 idempotency-key-reused');
    daysLater += 1.1;
    expect(await problem(signUp('Twice', key))).toBe('409 name-taken');
  });

  test('a short key, which could be guessed, gives nobody a token', async () => {
    await ok(signUp('Guessable', 'short'));
    expect(await problem(signUp('Guessable', 'short'))).toBe('409 name-taken');
  });

  test('no token is stored, and after erasure no name is', async () => {
    const { token, id } = await ok(signUp('Forgettable', 'another-key-that-is-long-enough-to-keep'));
    const player = shared.service.as(token);
    const game = await gameOf(player);
    const { ticket } = await ok(player.post('/v1/me/tickets', {}, { 'idempotency-key': 'ticket' }));
    expect(await everythingStored()).toContain('Forgettable');
    expect(await everythingStored()).not.toMatch(new RegExp(`${token}|${ticket}`));

    expect((await player.delete('/v1/me')).status).toBe(204);
    expect(await everythingStored()).not.toMatch(/forgettable/i);
    expect(await problem(player.get('/v1/me'))).toBe('401 unauthenticated');
    expect(await problem(signUp('Forgettable', 'another-key-that-is-long-enough-to-keep'))).toBe(
      '401 unauthenticated',
    );
    expect(await ok(shared.service.get(`${game.path}?at=${game.seq}`))).toMatchObject({
      hash: game.hash,
      seats: [{ player: { id, name: null } }, {}],
    });
    expect((await ok(signUp('Forgettable'))).id).not.toBe(id);
  });

  test.for(['erased', 'revoked'])(
    'a request that began before its token was %s leaves nothing behind',
    async (how) => {
      const { app } = shared.service;
      const player = await shared.service.signUp(`Soon ${how}`);
      const game = await deployedDuel(player, player);
      const caller = await authenticate(app, player.token);
      await ok(player.delete(how === 'erased' ? '/v1/me' : `/v1/me/tokens/${caller.tokenId}`));
      for (const [operation, input] of [
        [createToken, {}],
        [createTicket, {}],
        [createWebhook, { url: shared.service.url }],
        // An erasure has ended the game.
        ...(how === 'revoked' ? [[leavePlan, { gameId: game.id, side: 'red', steps: [] }]] : []),
      ]) {
        const late = perform(app, operation, { caller, input, idempotencyKey: 'late' });
        await expect(late, operation.name).rejects.toMatchObject({ code: 'unauthenticated' });
      }
      expect(await app.database.prisma.requestKey.count({ where: { caller: player.id } })).toBe(0);
    },
  );

  test('no token that is asked for during an erasure outlives it', async () => {
    const player = await shared.service.signUp('Hasty');
    const ask = () => Array.from({ length: 10 }, () => player.post('/v1/me/tokens', {}));
    const replies = await Promise.all([...ask(), player.delete('/v1/me'), ...ask()]);
    expect(replies.filter(({ status }) => status !== 201 && status !== 401)).toMatchObject([{ status: 204 }]);
    expect(await shared.service.app.database.prisma.token.count({ where: { playerId: player.id } })).toBe(0);
  });

  test('a token does only what its scopes allow, and cannot make a wider one', async () => {
    const scoped = async (scope) =>
      shared.service.as((await ok(shared.ann.post('/v1/me/tokens', { scopes: [scope] }))).token);
    const [reader, player] = [await scoped('read'), await scoped('play')];
    const game = await gameOf(player, { visibility: 'private' });
    expect((await reader.get(game.path)).status).toBe(200);
    expect(await problem(game.send('red', { type: 'deploy' }, {}, reader))).toBe('403 forbidden');
    expect(await problem(player.post('/v1/me/tokens', {}))).toBe('403 forbidden');
    expect(await problem(player.delete('/v1/me'))).toBe('403 forbidden');
  });

  test('tokens are listed without their secrets, and revoking one ends its streams and tickets', async () => {
    const made = await ok(shared.bob.post('/v1/me/tokens', { label: 'phone' }));
    const phone = shared.service.as(made.token);
    const { token: _token, ...listed } = made;
    expect((await ok(shared.bob.get('/v1/me/tokens?limit=1'))).items).toEqual([listed]);

    const game = await gameOf(shared.bob, { visibility: 'private' });
    const { ticket } = await ok(phone.post('/v1/me/tickets'));
    const stream = await shared.service.stream(`${game.path}/stream?ticket=${ticket}`);
    await stream.take(game.seq);
    expect(await problem(shared.eve.delete(`/v1/me/tokens/${made.id}`))).toBe('404 not-found');
    await ok(shared.bob.delete(`/v1/me/tokens/${made.id}`));
    expect(await stream.rest()).toEqual([]);
    expect(await problem(phone.get('/v1/me'))).toBe('401 unauthenticated');
    expect(await problem(shared.service.stream(`${game.path}/stream?ticket=${ticket}`))).toBe(
      '401 unauthenticated',
    );
  });

  test('a ticket is no token, and soon expires', async () => {
    const game = await gameOf(shared.ann);
    const { ticket } = await ok(shared.ann.post('/v1/me/tickets'));
    expect(await problem(shared.service.as(ticket).get('/v1/me'))).toBe('401 unauthenticated');
    daysLater += 0.01;
    expect(await problem(shared.service.stream(`${game.path}/stream?ticket=${ticket}`))).toBe(
      '401 unauthenticated',
    );
  });
});
