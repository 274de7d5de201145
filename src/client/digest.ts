import { hex } from '@scure/base';
import canonicalize from 'canonicalize';
import { sha256 } from '#crypto';

/** The SHA-256 of a value's canonical JSON (RFC 8785). */
export function digestOf(value: object): string {
  return sha256(canonicalize(value) ?? '');
}

/** `crypto.randomUUID` is missing from a page on plain http, but `getRandomValues` is always there. */
export function randomHex(bytes = 20): string {
  return hex.encode(crypto.getRandomValues(new Uint8Array(bytes)));
}
