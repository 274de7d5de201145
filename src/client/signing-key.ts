import { base64urlnopad, utf8 } from '@scure/base';
import { keyPairOf } from '#crypto';

/** An Ed25519 private key: 32 bytes in base64url, or a JWK that has them as its `d`. */
export type SigningKey = string | { readonly d?: string | undefined };

function bytesOf(key: SigningKey): Uint8Array {
  const text = typeof key === 'string' ? key : (key.d ?? '');
  if (!/^[\w-]{43}$/.test(text))
    throw new TypeError('A signing key is 32 bytes in base64url, or an Ed25519 JWK with its "d".');
  return base64urlnopad.decode(text);
}

export function newSigningKey(): string {
  return base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(32)));
}

/** What to tell others, so that they can check that a record's key is yours. */
export function publicKeyOf(key: SigningKey): string {
  return base64urlnopad.encode(keyPairOf(bytesOf(key)).publicKey);
}

export function signStatement(key: SigningKey, payload: object): string {
  const parts = [{ alg: 'EdDSA', typ: 'umpire-command' }, payload];
  const signed = parts.map((part) => base64urlnopad.encode(utf8.decode(JSON.stringify(part)))).join('.');
  return `${signed}.${base64urlnopad.encode(keyPairOf(bytesOf(key)).sign(utf8.decode(signed)))}`;
}
