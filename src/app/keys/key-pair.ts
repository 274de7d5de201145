import { createPrivateKey, generateKeyPairSync, type JsonWebKey, type KeyObject } from 'node:crypto';
import { thumbprintOf } from '../../engine/signing/keys.ts';
import type { KeyPairRow } from '../../store/admin/signing-keys.ts';
import type { Read } from '../../text/read.ts';

export function newKey(): KeyObject {
  // By way of DER, since Node 20 can deadlock when it exports a key that it has just made as a JWK.
  const { privateKey } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { type: 'pkcs8', format: 'der' },
    publicKeyEncoding: { type: 'spki', format: 'der' },
  });
  return createPrivateKey({ key: privateKey, type: 'pkcs8', format: 'der' });
}

/** Takes PEM or a JWK. The parsers' own messages are dropped, since they may quote the key. */
export function readPrivateKey(saved: string): Read<KeyObject> {
  const text = saved.trim();
  try {
    const key = createPrivateKey(
      text.startsWith('{') ? { key: JSON.parse(text) as JsonWebKey, format: 'jwk' } : text,
    );
    if (key.asymmetricKeyType === 'ed25519') return { value: key };
    return { why: `its key is of the type ${key.asymmetricKeyType}, and not Ed25519` };
  } catch {
    return { why: 'it holds no private key, as PEM with no passphrase or as a JWK' };
  }
}

export function rowOf(key: KeyObject, createdAt: Date): KeyPairRow {
  const { x = '', d = '' } = key.export({ format: 'jwk' });
  return { id: thumbprintOf(x), publicKey: x, privateKey: d, createdAt };
}
