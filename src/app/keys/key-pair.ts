import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { thumbprintOf } from '../../engine/signing/keys.ts';
import type { KeyPairRow } from '../../store/signing-keys.ts';

export function newKey(): KeyObject {
  // By way of DER, since Node 20 can deadlock when it exports a key that it has just made as a JWK.
  const { privateKey } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { type: 'pkcs8', format: 'der' },
    publicKeyEncoding: { type: 'spki', format: 'der' },
  });
  return createPrivateKey({ key: privateKey, type: 'pkcs8', format: 'der' });
}

export function rowOf(key: KeyObject, createdAt: Date): KeyPairRow {
  const { x = '', d = '' } = key.export({ format: 'jwk' });
  return { id: thumbprintOf(x), publicKey: x, privateKey: d, createdAt };
}

export function keyOf({ publicKey: x, privateKey: d }: KeyPairRow): KeyObject {
  return createPrivateKey({ key: { kty: 'OKP', crv: 'Ed25519', x, d }, format: 'jwk' });
}
