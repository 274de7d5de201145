import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const found = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, match]) => match))];
const rulebook = read('docs/rules/grasshoppers.md');

test('the rulebook has an anchor for each of G1 to G23', () => {
  expect(found(rulebook, /^- <a id="g(\d+)"><\/a>\*\*G\1 /gm).map(Number)).toEqual(
    Array.from({ length: 23 }, (_, index) => index + 1),
  );
});

test('the rulebook lists exactly the codes that a command can be refused with', () => {
  const codes = found(read('src/rulesets/grasshoppers/rules/check.ts'), /refuse\(\s*'([a-z-]+)'/g);
  expect(found(rulebook, /^\| `([a-z-]+)` +\| \[G/gm).sort()).toEqual(codes.sort());
});
