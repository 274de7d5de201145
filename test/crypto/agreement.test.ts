import { ED25519_TORSION_SUBGROUP, ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import * as chosen from '#crypto';
import * as browser from '../../src/crypto/browser.ts';
import * as node from '../../src/crypto/node.ts';

const { BASE, ZERO, Fn, Fp } = ed25519.Point;
const hex = (bytes) => Buffer.from(bytes).toString('hex');
const MESSAGE = Buffer.from('b1 shoots g2');
const SMALL = ED25519_TORSION_SUBGROUP.map((point) => ed25519.Point.fromHex(point));
const TORSION = SMALL.filter((point) => !point.is0());

/** Signs by the book, but with any spelling of the key and of R. */
function signed({
  secret = 7n,
  nonce = 11n,
  key = BASE.multiply(7n).toBytes(),
  r = BASE.multiply(11n).toBytes(),
}) {
  const k = Fn.create(bytesToNumberLE(createHash('sha512').update(r).update(key).update(MESSAGE).digest()));
  return [Buffer.concat([r, numberToBytesLE(Fn.create(nonce + k * secret), 32)]), MESSAGE, key];
}

test('Node gets its own, which has the same exports as the browser’s', () => {
  expect(chosen.sha256).toBe(node.sha256);
  expect(Object.keys(browser).sort()).toEqual(Object.keys(node).sort());
});

test('both hash any text alike, lone surrogates included', () => {
  const text = fc.oneof(fc.string({ unit: 'binary', size: 'medium' }), fc.constantFrom('\ud800', 'a\udc00'));
  fc.assert(
    fc.property(text, text, (key, message) => {
      expect(browser.sha256(message)).toBe(node.sha256(message));
      expect(browser.hmac(key, message)).toBe(node.hmac(key, message));
    }),
    { seed: 256 },
  );
});

describe.each([
  ['Node', node],
  ['a browser', browser],
])('in %s', (_, { keyPairOf, isSignature, sha256 }) => {
  test('the examples of FIPS 180 and RFC 8032 come out right', () => {
    expect(sha256('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
    const { publicKey, sign } = keyPairOf(
      Buffer.from('9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60', 'hex'),
    );
    expect(hex(publicKey)).toBe('d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a');
    expect(hex(sign(new Uint8Array()))).toBe(
      'e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155' +
        '5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b',
    );
  });

  const [signature, , key] = signed({});

  test('a signature holds for its own message and key alone', () => {
    expect(isSignature(signature, MESSAGE, key)).toBe(true);
    expect(isSignature(signature, Buffer.from('b1 shoots g3'), key)).toBe(false);
    expect(isSignature(signature, MESSAGE, BASE.toBytes())).toBe(false);
  });

  const unreduced = numberToBytesLE(bytesToNumberLE(signature.subarray(32)) + Fn.ORDER, 32);
  const otherIdentities = [Fp.ORDER + 1n, 2n ** 255n + 1n].map((y) => numberToBytesLE(y, 32));

  test.each([
    ['a key of small order', SMALL.map((point) => signed({ secret: 0n, key: point.toBytes() }))],
    ['a key of mixed order', TORSION.map((point) => signed({ key: BASE.multiply(7n).add(point).toBytes() }))],
    ['a key that is not canonical', otherIdentities.map((bytes) => signed({ secret: 0n, key: bytes }))],
    ['a key that is no point', [signed({ key: numberToBytesLE(2n, 32) })]],
    ['an R that is the identity', [signed({ nonce: 0n, r: ZERO.toBytes() })]],
    ['an R of small order', TORSION.map((point) => signed({ nonce: 0n, r: point.toBytes() }))],
    ['an R of mixed order', TORSION.map((point) => signed({ r: BASE.multiply(11n).add(point).toBytes() }))],
    ['an R that is not canonical', otherIdentities.map((r) => signed({ nonce: 0n, r }))],
    ['an S that is not reduced', [[Buffer.concat([signature.subarray(0, 32), unreduced]), MESSAGE, key]]],
    [
      'the wrong length',
      [
        [signature.subarray(0, 63), MESSAGE, key],
        [signature, MESSAGE, key.subarray(1)],
      ],
    ],
  ])('a signature with %s is refused', (_what, cases) => {
    expect(cases.map((each) => isSignature(...each))).toEqual(cases.map(() => false));
  });
});
