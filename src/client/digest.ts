import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

/** `sha256(jcs(value))`, without the WebCrypto that a page on plain http lacks. */
export function digestOf(value: object): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalize(value) ?? '')));
}

/** `crypto.randomUUID` is missing from such a page too, but `getRandomValues` is always there. */
export function randomHex(bytes = 20): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}
