import { hmac as portableHmac } from '@noble/hashes/hmac.js';
import { sha256 as portableSha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

/** Node's own hashes are several times faster. A browser has none that are synchronous. */
const native = globalThis.process?.getBuiltinModule?.('node:crypto');

export function sha256(text: string): string {
  return native ? native.hash('sha256', text) : bytesToHex(portableSha256(utf8ToBytes(text)));
}

export function hmac(key: string, text: string): string {
  return native
    ? native.createHmac('sha256', key).update(text).digest('hex')
    : bytesToHex(portableHmac(portableSha256, utf8ToBytes(key), utf8ToBytes(text)));
}

/** Canonical JSON (RFC 8785). */
export function jcs(value: unknown): string {
  return canonicalize(value) ?? 'null';
}
