import { sha256 as digest } from 'js-sha256';

export function sha256(text: string): string {
  return digest(text);
}

export function hmac(key: string, text: string): string {
  return digest.hmac(key, text);
}

/** Printable ASCII, less the two characters that JSON escapes. */
const PLAIN = /^[ !#-[\]-~]*$/;

function quoted(text: string): string {
  if (PLAIN.test(text)) return `"${text}"`;
  if (!text.isWellFormed()) throw new Error('A lone surrogate has no canonical form.');
  return JSON.stringify(text);
}

/** By UTF-16 code units. An object has few keys, mostly in order, and `sort` has a high fixed cost. */
function keysOf(object: object): string[] {
  const keys = Object.keys(object);
  return keys.every((key, index) => index === 0 || (keys[index - 1] ?? '') < key) ? keys : keys.sort();
}

/**
 * Canonical JSON (RFC 8785) of plain data. Every event passes through it, and the `canonicalize` package, which the
 * tests compare it with, takes several times as long.
 */
export function jcs(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new Error(`${value} has no canonical form.`);
  if (typeof value !== 'object' || value === null) return String(value ?? null);
  if (Array.isArray(value)) return `[${value.map(jcs).join(',')}]`;
  let fields = '';
  for (const key of keysOf(value)) {
    const field: unknown = Reflect.get(value, key);
    if (field !== undefined) fields += `${fields && ','}${quoted(key)}:${jcs(field)}`;
  }
  return `{${fields}}`;
}
