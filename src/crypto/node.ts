// What `#crypto` is in Node. `browser.ts` has the same exports, and a test holds the two to the same answers.
import { createHmac, createPrivateKey, createPublicKey, hash, sign, verify } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { KeyPair } from './key-pair.ts';
import { isPrimeOrderPoint } from './points.ts';

export { isPrimeOrderPoint };

/** What comes before the 32 secret bytes in an Ed25519 key's PKCS #8 form (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
/** The neutral point of the curve. */
const IDENTITY = Buffer.alloc(32).fill(1, 0, 1);

/** Checking a key takes many times as long as checking a signature, and one key signs a whole game. */
const soundKeys = new LRUCache<string, boolean>({
  max: 10_000,
  memoMethod: (x) => isPrimeOrderPoint(Buffer.from(x, 'base64url')),
});

export function sha256(text: string): string {
  return hash('sha256', text);
}

export function hmac(key: string, text: string): string {
  return createHmac('sha256', key).update(text).digest('hex');
}

export function keyPairOf(seed: Uint8Array): KeyPair {
  const key = createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });
  const { x = '' } = key.export({ format: 'jwk' });
  return { publicKey: Buffer.from(x, 'base64url'), sign: (message) => sign(null, message, key) };
}

/** With a key of prime order, Node's equation already fails for every R of another order, except the identity. */
export function isSignature(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
  const x = Buffer.from(publicKey).toString('base64url');
  return (
    soundKeys.memo(x) &&
    !IDENTITY.equals(signature.subarray(0, 32)) &&
    verify(
      null,
      message,
      createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } }),
      signature,
    )
  );
}
