import { describe, expect, test } from 'vitest';
import { operations } from '../../src/app/catalogue.ts';
import { DATABASES } from '../support/database.ts';
import { gameOf, ok, problem, sharedService, SOLO } from '../support/games.ts';
import { APP, approvedApp, authorizationUrl, codeFrom, exchange, postForm } from '../support/oauth.ts';
import { operatorOf } from '../support/operator.ts';

describe.each(DATABASES)('OAuth, on the %s database', (kind) => {
  let ahead = 0;
  const here = sharedService(kind, {
    now: () => new Date(Date.now() + ahead),
    publicUrl: 'https://umpire.example.org',
  });
  const ask = (changes) =>
    here.service.post('/v1/app-requests', { url: authorizationUrl(here.service.url, changes) });
  const errorOf = async (replying) => `${(await replying).status} ${(await replying).body.error}`;

  test('the metadata names the public origin, and only what RFC 9700 allows', async () => {
    expect(await ok(here.service.get('/.well-known/oauth-authorization-server'))).toMatchObject({
      issuer: 'https://umpire.example.org',
      revocation_endpoint: 'https://umpire.example.org/oauth/revoke',
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
      scopes_supported: ['read', 'play', 'organise', 'sign', 'appoint'],
    });
  });

  test.each([
    [{ scope: 'admin' }, 'invalid_scope'],
    [{ code_challenge: undefined }, 'invalid_request'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ code_challenge_method: undefined }, 'invalid_request'],
    [{ response_type: 'token' }, 'unsupported_response_type'],
  ])('a request with %o cannot be approved', async (changes, error) => {
    const { declineUrl } = await ok(ask(changes));
    expect(Object.fromEntries(new URL(declineUrl).searchParams)).toMatchObject({
      error,
      state: 'xyz',
      iss: 'https://umpire.example.org',
    });
    expect(
      await problem(here.ann.post('/v1/me/apps', { url: authorizationUrl(here.service.url, changes) })),
    ).toBe('400 invalid-request');
  });

  test.each([
    'javascript:alert(1)',
    'http://app.example/',
    'https://app.example/#x',
    'https://good.example@bad.example/',
    '/relative',
  ])('nobody is sent to %s', async (redirect_uri) =>
    expect(await problem(ask({ redirect_uri }))).toBe('400 invalid-request'),
  );

  test.each([
    { code_verifier: 'x'.repeat(43) },
    { code_verifier: undefined },
    { client_id: 'another' },
    { redirect_uri: `${APP.callback}/` },
  ])('an exchange with %o is refused, and uses the code up', async (changes) => {
    const code = await codeFrom(here.service, here.ann);
    expect(await errorOf(exchange(here.service, code, changes))).toMatch(/^400 invalid_/);
    expect(await errorOf(exchange(here.service, code))).toBe('400 invalid_grant');
  });

  test('a code expires, and one that is used twice revokes its token', async () => {
    const [code, late] = [await codeFrom(here.service, here.ann), await codeFrom(here.service, here.ann)];
    const { access_token: token, scope } = await ok(exchange(here.service, code));
    expect([scope, (await ok(here.service.as(token).get('/v1/me'))).id]).toEqual(['read play', here.ann.id]);
    ahead += 121_000;
    for (const dead of [code, late])
      expect(await errorOf(exchange(here.service, dead))).toBe('400 invalid_grant');
    expect(await problem(here.service.as(token).get('/v1/me'))).toBe('401 unauthenticated');
  });

  test("an app with every scope, even an operator's, can neither manage the account nor operate", async () => {
    const app = await approvedApp(here.service, await operatorOf(here.service), {
      scope: 'read play organise sign appoint',
    });
    await gameOf(app, SOLO);
    const guarded = operations.filter(({ access }) => access === 'account' || access === 'admin');
    expect(guarded.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['createToken', 'eraseMe', 'approveApp', 'addPasskey']),
    );
    for (const { name, route } of guarded)
      expect(await problem(app.request(route.method, route.path.replace('{id}', 'any'))), name).toBe(
        '403 forbidden',
      );
  });

  test('the player revokes an app, with its streams, and an app revokes its own token', async () => {
    const [first, second] = [
      await approvedApp(here.service, here.bob),
      await approvedApp(here.service, here.bob),
    ];
    for (const token of [first.token, 'unknown'])
      await ok(postForm(here.service, '/oauth/revoke', { token }));
    expect(await problem(first.get('/v1/me'))).toBe('401 unauthenticated');
    const stream = await second.stream('/v1/me/stream');
    expect((await ok(here.bob.get('/v1/me/apps'))).items).toMatchObject([
      { origin: APP.origin, scopes: ['read', 'play'] },
    ]);
    await ok(here.bob.delete(`/v1/me/apps?origin=${APP.origin}`));
    expect([await stream.rest(), await problem(second.get('/v1/me'))]).toEqual([[], '401 unauthenticated']);
  });
});
