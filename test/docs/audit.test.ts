import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { calculateJwkThumbprint, compactVerify, importJWK } from 'jose';
import { expect, test } from 'vitest';
import { Signer } from '../../src/app/keys/signer.ts';
import { actionOf } from '../../src/engine/signing/seat-signatures.ts';

const page = readFileSync(new URL('../../docs/record-format.md', import.meta.url), 'utf8');
const worked = (name) => new RegExp(`^${name} {2,}(\\S+)$`, 'm').exec(page)[1];

test("the worked signatures are the service's own, and a stock library checks them", async () => {
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: worked('x') };
  const payloadOf = async (name) =>
    JSON.parse(Buffer.from((await compactVerify(worked(name), await importJWK(jwk, 'EdDSA'))).payload));
  expect(await calculateJwkThumbprint(jwk)).toBe(worked('kid'));

  const point = await payloadOf('receipt');
  const signer = new Signer({
    id: worked('kid'),
    publicKey: jwk.x,
    privateKey: Buffer.alloc(32, 1).toString('base64url'),
  });
  expect(signer.sign('receipt', point)).toBe(worked('receipt'));

  const action = createHash('sha256').update(worked('choice')).digest('hex');
  expect([worked('action'), actionOf(JSON.parse(worked('choice')))]).toEqual([action, action]);
  expect(await payloadOf('signature')).toEqual({ ...point, side: 'british', action });
});
