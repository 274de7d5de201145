import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jcs } from '../../../src/engine/record/digest.ts';
import { canonical } from '../../faults/checker/record.ts';

const RUNS = { seed: 8785, numRuns: 1000 };

test.each(['binary', 'binary-ascii'] as const)(
  'canonical JSON agrees with another implementation, on %s text',
  (stringUnit) => {
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit }), (value) => jcs(value) === canonical(value)),
      RUNS,
    );
  },
);

test('keys go in order of code units, numbers and __proto__ among them', () => {
  const value = JSON.parse('{"b":-0,"10":1e21,"9":[],"__proto__":{},"\\ufb33":1,"\\ud83d\\ude00":2}');
  expect(jcs(value)).toBe('{"10":1e+21,"9":[],"__proto__":{},"b":0,"\ud83d\ude00":2,"\ufb33":1}');
});

test('undefined is left out of an object, and is null in a list', () => {
  expect(jcs({ a: undefined, b: [undefined] })).toBe('{"b":[null]}');
});

test.each([NaN, Infinity, '\ud800', { '\udc00': 1 }])('%j has no canonical form', (value) => {
  expect(() => jcs(value)).toThrow('is not allowed');
});
