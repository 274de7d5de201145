import { ed25519 } from '@noble/curves/ed25519.js';

/**
 * True for the canonical spelling of a point of prime order, which is all that a key generator or a signer makes.
 * Libraries disagree on other points, and for some of those anyone can sign. Node has no such check of its own.
 */
export function isPrimeOrderPoint(bytes: Uint8Array): boolean {
  if (!ed25519.utils.isValidPublicKey(bytes, false)) return false;
  const point = ed25519.Point.fromBytes(bytes);
  return !point.isSmallOrder() && point.isTorsionFree();
}
