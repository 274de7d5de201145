import { describe, expect, onTestFinished, test } from 'vitest';
import { addPasskey, authenticator, localOrigin } from '../../support/authenticator.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, pointers, problem, sharedService } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';

describe.each(DATABASES)('passkeys, on the %s database', (kind) => {
  const here = sharedService(kind, { trustProxy: 1 });
  const challenge = async () => (await ok(here.service.post('/v1/sign-in/passkey-challenges', {}))).publicKey;
  const enter = (credential, more = {}, headers = {}) =>
    here.service.post('/v1/sign-in/passkey', { credential, ...more }, headers);
  async function register(device, spoiled = {}) {
    const { publicKey } = await ok(here.bob.post('/v1/me/passkey-challenges', {}));
    expect(publicKey.authenticatorSelection.userVerification).toBe('required');
    return here.bob.post('/v1/me/passkeys', { credential: device.create(publicKey, spoiled) });
  }

  test('an answer works once, only from its own key, and not after that is deleted', async () => {
    const passkey = await addPasskey(here.service, here.ann);
    const answer = passkey.get(await challenge());
    expect((await ok(enter(answer, { origin: localOrigin(here.service) }))).id).toBe(here.ann.id);
    const forged = authenticator(localOrigin(here.service)).get(await challenge(), answer.response);
    const stolenId = { ...forged, id: answer.id, rawId: answer.id };
    const wrong = [answer, stolenId, passkey.get({ challenge: 'invented' }), { id: answer.id }];
    for (const each of [...wrong, { ...answer, id: 'A'.repeat(6000) }])
      expect(await problem(enter(each))).toBe('401 unauthenticated');
    await ok(here.ann.delete(`/v1/me/passkeys/${passkey.id}`));
    expect(await problem(enter(passkey.get(await challenge())))).toBe('401 unauthenticated');
  });

  test.each([
    [{ userHandle: 'c29tZW9uZQ' }, 'userHandle'],
    [{ userHandle: null }, 'userHandle'],
    [{ crossOrigin: true }, 'frame'],
    [{ topOrigin: 'https://other.example' }, 'frame'],
    [{ verifies: false }, 'PIN'],
  ])('a sign-in with %o is refused', async (spoiled, why) => {
    const passkey = await addPasskey(here.service, here.ann);
    const { status, body } = await enter(passkey.get(await challenge(), spoiled));
    expect([status, body.detail]).toEqual([401, expect.stringContaining(why)]);
  });

  test.each([
    [16, { crossOrigin: true }, 'frame'],
    [16, { verifies: false }, 'PIN'],
    [4000, {}, '1023 bytes'],
  ])('a new passkey with an id of %i bytes and %o is refused', async (idLength, spoiled, why) => {
    const { status, body } = await register(authenticator(localOrigin(here.service), idLength), spoiled);
    expect([status, body.detail]).toEqual([400, expect.stringContaining(why)]);
  });

  test('the longest id that WebAuthn allows is taken', async () => {
    const device = authenticator(localOrigin(here.service), 1023);
    await ok(register(device));
    expect((await ok(enter(device.get(await challenge())))).id).toBe(here.bob.id);
  });

  test('a passkey from before verification was required still signs in without it', async () => {
    const passkey = await addPasskey(here.service, here.eve);
    const { prisma } = here.service.app.database;
    await prisma.passkey.update({ where: { id: passkey.id }, data: { verifiesUser: false } });
    expect((await ok(enter(passkey.get(await challenge(), { verifies: false })))).id).toBe(here.eve.id);
  });

  test('an answer from another port of this host is refused, whatever the request says that the origin is', async () => {
    const passkey = await addPasskey(here.service, here.eve);
    const origin = 'http://localhost:1';
    const answer = passkey.get(await challenge(), { origin });
    expect(await pointers(enter(answer, { origin }))).toEqual(['/origin']);
    expect(await problem(enter(answer, {}, { origin, 'x-forwarded-host': 'localhost:1' }))).toBe(
      '401 unauthenticated',
    );
  });
});

test('with PUBLIC_URL, passkeys work there alone, and not at all if it is plain http', async () => {
  const origin = 'https://umpire.example.org';
  const service = await serviceOn(DATABASES.at(-1), { publicUrl: origin });
  onTestFinished(service.close);
  const begin = (on, body) => on.post('/v1/sign-in/passkey-challenges', body);
  expect((await ok(begin(service, { origin }))).publicKey.rpId).toBe('umpire.example.org');
  expect(await pointers(begin(service, { origin: localOrigin(service) }))).toEqual(['/origin']);
  await service.stop();
  const plain = await service.another({ publicUrl: 'http://club.lan' });
  expect((await begin(plain, {})).body.detail).toMatch('recovery code');
});
