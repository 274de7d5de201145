import canonicalize from 'canonicalize';

export { hmac, sha256 } from '#crypto';

/** Canonical JSON (RFC 8785). It throws for what has none: a lone surrogate, or a number that is not finite. */
export function jcs(value: unknown): string {
  return canonicalize(value) ?? 'null';
}
