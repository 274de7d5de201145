import { describe, expect, onTestFinished, test } from 'vitest';
import { tokenFor } from '../../../src/app/admin/tokens.ts';
import { addPasskey } from '../../support/authenticator.ts';
import { DATABASES, SERVER_URL } from '../../support/database.ts';
import { ok, pointers, problem, sharedService } from '../../support/games.ts';
import { operatorOf } from '../../support/operator.ts';
import { serviceOn } from '../../support/service.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  let ahead = 0;
  const here = sharedService(kind, { now: () => new Date(Date.now() + ahead), allowPrivateWebhooks: true });
  const soonAt = (ms) => new Date(Date.now() + ahead + ms).toISOString();
  async function tokenOf(player, request) {
    const made = await ok(player.post('/v1/me/tokens', request));
    return { ...here.service.as(made.token), ...made };
  }

  test('a token expires, with its streams, and cannot make anything that outlasts it', async () => {
    const brief = await tokenOf(here.ann, { expiresAt: soonAt(60_000) });
    expect((await tokenOf(brief, {})).expiresAt).toBe(brief.expiresAt);
    expect(await problem(brief.post('/v1/me/tokens', { expiresAt: soonAt(120_000) }))).toBe('403 forbidden');
    expect(await problem(brief.post('/v1/me/sign-in-codes', { kind: 'link' }))).toBe('403 forbidden');
    expect(await problem(brief.post('/v1/me/passkey-challenges', {}))).toBe('403 forbidden');
    ahead += 57_000;
    expect(await (await brief.stream('/v1/me/stream')).rest()).toEqual([]);
    expect((await brief.get('/v1/me')).body.detail).toMatch('expired');
    expect(await pointers(here.ann.post('/v1/me/tokens', { expiresAt: soonAt(-1) }))).toEqual(['/expiresAt']);
  });

  test('a narrow token shows its last use, has only its own webhooks, and can revoke only itself', async () => {
    const bot = await tokenOf(here.bob, { scopes: ['play'] });
    const listed = async () => (await ok(here.bob.get('/v1/me/tokens'))).items;
    expect((await listed())[0].lastUsedAt).toBeNull();
    const hook = (by) => ok(by.post('/v1/me/webhooks', { url: `${here.service.url}/healthz` }));
    const [owners, bots] = [await hook(here.bob), await hook(bot)];
    expect((await listed())[0].lastUsedAt).not.toBeNull();
    const hooksOf = async (by) => (await ok(by.get('/v1/me/webhooks'))).items.map(({ id }) => id);
    expect([await hooksOf(bot), await hooksOf(here.bob)]).toEqual([[bots.id], [bots.id, owners.id]]);
    expect(await problem(bot.delete(`/v1/me/webhooks/${owners.id}`))).toBe('404 not-found');
    expect(await problem(bot.delete(`/v1/me/tokens/${(await listed())[1].id}`))).toBe('403 forbidden');
    await ok(bot.delete(`/v1/me/tokens/${bot.id}`));
    expect([await problem(bot.get('/v1/me')), await hooksOf(here.bob)]).toEqual([
      '401 unauthenticated',
      [owners.id],
    ]);
  });

  test('a recovery code works once, however it was copied, and a link lasts a day', async () => {
    const make = async (kind) => (await ok(here.eve.post('/v1/me/sign-in-codes', { kind }))).code;
    const enter = (code) => here.service.post('/v1/sign-in/code', { code });
    const [replaced, code, link] = [await make('recovery'), await make('recovery'), await make('link')];
    ahead += 25 * 3_600_000;
    expect((await ok(enter(` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'O')}\n`))).id).toBe(
      here.eve.id,
    );
    for (const dead of [replaced, code, link]) expect(await problem(enter(dead))).toBe('401 unauthenticated');
  });

  const newsOf = async (player) => (await ok(player.get('/v1/me/notices'))).items;

  test('a player is told that their recovery code is spent, once, though the sign-in is repeated', async () => {
    const player = await here.service.signUp('Forgetful');
    const { code } = await ok(player.post('/v1/me/sign-in-codes', { kind: 'recovery' }));
    const enter = () =>
      ok(here.service.post('/v1/sign-in/code', { code }, { 'idempotency-key': 'k'.repeat(32) }));
    await enter();
    expect(await newsOf(here.service.as((await enter()).token))).toMatchObject([
      { type: 'recovery-code-used', text: expect.stringContaining('spent'), waiting: false },
    ]);
  });

  test("a player is told of an operator's link, whose token is labelled, expires, and can restore their way in", async () => {
    const [player, operator] = [await here.service.signUp('Locked Out'), await operatorOf(here.service)];
    const stream = await player.stream('/v1/me/stream');
    onTestFinished(stream.close);
    const { code, kind } = await ok(operator.post(`/v1/admin/players/${player.id}/sign-in-links`));
    expect(await stream.next()).toMatchObject({ type: 'sign-in-link-made', gameId: '', competitionId: null });
    expect([kind, (await ok(here.service.post('/v1/sign-in/link-owner', { code }))).id]).toEqual([
      'link',
      player.id,
    ]);

    const linked = here.service.as(
      (await ok(here.service.post('/v1/sign-in/code', { code, label: 'Mine' }))).token,
    );
    const [{ label, createdAt, expiresAt }] = (await ok(player.get('/v1/me/tokens'))).items;
    expect(label).toBe("An operator's sign-in link");
    expect((Date.parse(expiresAt) - Date.parse(createdAt)) / 86_400_000).toBeCloseTo(7);
    const child = await tokenOf(linked, {});
    expect(child.expiresAt).toBe(expiresAt);
    expect(await problem(child.post('/v1/me/sign-in-codes', { kind: 'recovery' }))).toBe('403 forbidden');
    expect(await problem(linked.post('/v1/me/sign-in-codes', { kind: 'link' }))).toBe('403 forbidden');
    await addPasskey(here.service, player);
    await addPasskey(here.service, linked);
    const recovery = await ok(linked.post('/v1/me/sign-in-codes', { kind: 'recovery' }));

    ahead += 7 * 86_400_000;
    expect(await problem(linked.get('/v1/me'))).toBe('401 unauthenticated');
    await ok(here.service.post('/v1/sign-in/code', { code: recovery.code }));
    await tokenFor(here.service.app, player.name);
    expect((await newsOf(player)).map(({ type }) => type)).toEqual([
      'sign-in-link-made',
      'sign-in-method-added',
      'sign-in-method-added',
      'recovery-code-used',
      'operator-token-made',
    ]);
  });

  test('a suspended player can sign out, and do nothing else', async () => {
    const [player, operator] = [await here.service.signUp('Rude'), await operatorOf(here.service)];
    const [named, kept] = [await tokenOf(player, {}), await tokenOf(player, {})];
    await ok(operator.post(`/v1/admin/players/${player.id}/suspend`));
    expect(await problem(player.delete(`/v1/me/tokens/${kept.id}`))).toBe('401 suspended');
    await ok(player.delete('/v1/me/tokens/current'));
    await ok(named.delete(`/v1/me/tokens/${named.id}`));
    await ok(operator.post(`/v1/admin/players/${player.id}/restore`));
    const replies = await Promise.all([player, named, kept].map((each) => each.get('/v1/me')));
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 200]);
  });

  test.each(['Аnn', 'ＡＮＮ', 'a\u200Bnn', 'Воb', 'mе', 'ME', 'Tactician', 'the greedy bοt'])(
    '%s imitates a name, and is refused',
    async (name) => {
      expect(await problem(here.service.post('/v1/players', { name }))).toBe('409 name-taken');
      expect(await problem(here.eve.patch('/v1/me', { name }))).toBe('409 name-taken');
    },
  );

  test('a player can be renamed, which frees the old name, and is found by the start of the new', async () => {
    const player = await here.service.signUp('Zelda');
    for (const name of ['ZELDA', 'Zoë 100%'])
      expect((await ok(player.patch('/v1/me', { name }))).name).toBe(name);
    await here.service.signUp('Zelda');
    const found = async (start) =>
      (await ok(here.service.get(`/v1/players?startsWith=${encodeURIComponent(start)}`))).items.map(
        ({ name }) => name,
      );
    expect([await found('z'), await found('ZOË'), await found('%')]).toEqual([
      ['Zelda', 'Zoë 100%'],
      ['Zoë 100%'],
      [],
    ]);
  });
});

test.skipIf(!SERVER_URL)('the limits on signing up and signing in hold across instances', async () => {
  const first = await serviceOn('server', { rateLimit: 10 });
  onTestFinished(first.close);
  const instances = [first, await first.another()];
  for (const [path, body, usual] of [
    ['/v1/players', (n) => ({ name: `Newcomer ${n}` }), 201],
    ['/v1/sign-in/code', () => ({ code: 'guess' }), 401],
  ]) {
    // A token of its own for each request keeps each instance's own limit out of the count.
    const statuses = [];
    for (let n = 0; n < 12; n++) {
      const { token } = await tokenFor(first.app, 'Caller');
      statuses.push((await instances[n % 2].as(token).post(path, body(n))).status);
    }
    expect(statuses).toEqual([...Array(10).fill(usual), 429, 429]);
  }
});
