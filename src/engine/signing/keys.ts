import { base64urlnopad, hex } from '@scure/base';
import { isPrimeOrderPoint, sha256 } from '#crypto';
import { parseJson } from '../../text/json.ts';
import type { Read } from '../../text/read.ts';
import { jcs } from '../record/digest.ts';
import { isObject } from '../record/record.ts';
import { bytesOf, isSignedBy, readStatement, type Statement, type StatementType } from './jws.ts';

/** Public keys in base64url, each under its `kid`. */
export type KeySet = ReadonlyMap<string, string>;

/** A key's `kid`: its RFC 7638 thumbprint. */
export function thumbprintOf(publicKey: string): string {
  const jwk = jcs({ crv: 'Ed25519', kty: 'OKP', x: publicKey });
  return base64urlnopad.encode(hex.decode(sha256(jwk)));
}

/** True for what a key generator makes. */
export function isPublicKey(text: string): boolean {
  const bytes = bytesOf(text);
  return bytes !== undefined && isPrimeOrderPoint(bytes);
}

/** Takes a JWK Set, as `GET /v1/keys` gives it, or its JSON text. Keys of other kinds are skipped, as RFC 7517 asks. */
export function readKeys(input: unknown): Read<KeySet> {
  const document: Read<unknown> = typeof input === 'string' ? parseJson(input) : { value: input };
  if (document.why !== undefined) return document;
  const listed = isObject(document.value) ? document.value.keys : undefined;
  if (!Array.isArray(listed)) return { why: 'it has no list of "keys", as /v1/keys gives' };
  const keys = new Map<string, string>();
  for (const { kty, crv, x } of listed.filter(isObject)) {
    if (kty !== 'OKP' || crv !== 'Ed25519') continue;
    if (typeof x !== 'string' || bytesOf(x)?.length !== 32)
      return { why: 'one of its keys has no "x" of 32 bytes in base64url' };
    keys.set(thumbprintOf(x), x);
  }
  return keys.size > 0 ? { value: keys } : { why: 'it holds no Ed25519 key' };
}

/** What the service stated, and with which of its keys, or else why the text is not its statement. */
export function checkStatement(
  text: unknown,
  type: StatementType,
  keys: KeySet,
): Read<{ kid: string; payload: Statement['payload'] }> {
  const statement = readStatement(text, type);
  if (statement.why !== undefined) return statement;
  const { kid, payload } = statement.value;
  const key = typeof kid === 'string' ? keys.get(kid) : undefined;
  if (key === undefined)
    return { why: 'it names a key that is not among those given, which may be out of date' };
  if (!isSignedBy(statement.value, key)) return { why: "the service's key did not sign it" };
  return { value: { kid: String(kid), payload } };
}
