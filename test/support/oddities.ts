// Fuzz inputs: generated from a schema, or made by corrupting a valid input.
import fc from 'fast-check';
import { variantsOf } from '../compatibility/schema-breaks.ts';

const NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  0.001,
  1e-300,
  63,
  1000,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31),
  2 ** 53,
  1e21,
  1e308,
  -1e308,
];
const TEXTS = [
  ...[
    '',
    ' ',
    'me',
    'null',
    'NaN',
    '0',
    '-1',
    '1e3',
    'A1',
    'h8',
    't♦',
    'XR',
    '0000-00-00',
    '2026-02-30',
    '9999-12-31',
  ],
  ...[
    '__proto__',
    'constructor',
    'toString',
    '<b>"&\'</b>',
    "'; --",
    '%',
    '\\',
    '=1+1',
    'a/b?c#d',
    '$&',
    'a\nb',
  ],
  ...[
    '\0',
    '\ud800',
    '\u202e',
    '\u200b',
    '\uffff',
    '\u0001',
    'İß',
    '🐘'.repeat(32),
    'ﷺ'.repeat(40),
    'x'.repeat(64),
    'x'.repeat(5000),
  ],
  ...['00000000-0000-0000-0000-000000000000', 'ffffffff-ffff-ffff-ffff-ffffffffffff', '99999999999999999999'],
];

const oddNumber = fc.constantFrom(...NUMBERS);
export const oddText = fc.constantFrom(...TEXTS);
const oddValue = fc.oneof(oddNumber, oddText, fc.constantFrom(null, true, [], {}, [null], [[]], undefined));
const mostly = (usual, rare) => fc.oneof({ weight: 5, arbitrary: usual }, { weight: 1, arbitrary: rare });

/** What fits a schema, or nearly. A field that `known` names mostly takes one of those values, to get past lookups. */
export function fitting(document, schema, known: Record<string, unknown[]>) {
  const numberIn = ({ type, minimum = 0, maximum = 30 }) =>
    mostly(
      fc.constantFrom(minimum, maximum, Math.min(maximum, minimum + (type === 'integer' ? 2 : 2.5))),
      oddNumber,
    );
  function objectOf({ properties = {}, required = [] }) {
    const fields = Object.entries(properties).map(([name, inner]) => {
      const made = fitting(document, inner, known);
      return [name, known[name] ? mostly(fc.constantFrom(...known[name]), made) : made];
    });
    return fc.record(Object.fromEntries(fields), { requiredKeys: required });
  }
  function plain(shape) {
    if ('const' in shape || shape.enum) return fc.constantFrom(...(shape.enum ?? [shape.const]));
    if (shape.type === 'object') return objectOf(shape);
    if (shape.type === 'array')
      return fc.array(fitting(document, shape.items ?? true, known), { maxLength: 3 });
    if (shape.type === 'integer' || shape.type === 'number') return numberIn(shape);
    return { string: oddText, boolean: fc.boolean(), null: fc.constant(null) }[shape.type] ?? oddValue;
  }
  return fc.oneof(...variantsOf(document, schema).map(plain));
}

function placesIn(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, each]) => [
    { path: [...path, key], was: each },
    ...placesIn(each, [...path, key]),
  ]);
}

function withValue(document, [key, ...rest]: string[], value) {
  const inner = rest.length === 0 ? value : withValue(document[key], rest, value);
  return Array.isArray(document) ? document.with(Number(key), inner) : { ...document, [key]: inner };
}

/** A good document with one value changed, mostly to one of its own type, or one id renamed wherever it stands. */
export function spoilt(document) {
  const like = (was) => {
    if (Array.isArray(was)) return fc.constantFrom([], was.slice(1), [...was, ...was], was.toReversed());
    return { number: oddNumber, string: oddText }[typeof was] ?? oddValue;
  };
  const places = placesIn(document);
  const changed = fc
    .constantFrom(...places)
    .chain(({ path, was }) => mostly(like(was), oddValue).map((value) => withValue(document, path, value)));
  const ids = places.filter(({ path }) => path.at(-1) === 'id').map(({ was }) => was);
  if (ids.length === 0) return changed;
  const renamed = fc
    .tuple(fc.constantFrom(...ids), oddText)
    .map(([id, odd]) => JSON.parse(JSON.stringify(document), (_key, value) => (value === id ? odd : value)));
  return fc.oneof(changed, changed, renamed);
}
