// What `#crypto` is outside Node, and where its types come from.
// WebCrypto would not do: it is asynchronous, and a page on plain HTTP lacks it.
import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac as hmacWith } from '@noble/hashes/hmac.js';
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { KeyPair } from './key-pair.ts';
import { isPrimeOrderPoint } from './points.ts';

export { isPrimeOrderPoint };

/** In lower-case hex. */
export function sha256(text: string): string {
  return bytesToHex(digest(utf8ToBytes(text)));
}

/** HMAC-SHA-256, in lower-case hex. */
export function hmac(key: string, text: string): string {
  return bytesToHex(hmacWith(digest, utf8ToBytes(key), utf8ToBytes(text)));
}

export function keyPairOf(seed: Uint8Array): KeyPair {
  return { publicKey: ed25519.getPublicKey(seed), sign: (message) => ed25519.sign(message, seed) };
}

/**
 * Ed25519, where the key and the signature's R must both be points of prime order. By itself, noble ignores a point of
 * small order that is added to either, and Node does not.
 */
export function isSignature(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
  return (
    signature.length === 64 &&
    isPrimeOrderPoint(publicKey) &&
    isPrimeOrderPoint(signature.subarray(0, 32)) &&
    ed25519.verify(signature, message, publicKey, { zip215: false })
  );
}
